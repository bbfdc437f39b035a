"""The manager in the field: when a pitcher leaves, and who follows him."""

import numpy as np

from engine.game.draws import Purpose, draw_for, happens, pick
from engine.game.habits import MAX_DAMAGE, MAX_WORK
from engine.game.half import Half, at_plate, edge, is_automatic, lead, on_mound, outs
from engine.game.setup import NOBODY, STARTER
from engine.game.stats import Pit
from engine.game.substitutions import change_pitcher, has_arm_left, may_be_relieved
from engine.hook.trees import is_pulled
from engine.jit.decorators import routine, step


@step
def manage_pitching(half: Half) -> None:
    team = half.fielding
    if team.needs_pitcher or (
        _is_done(half) and may_be_relieved(half.setup, team) and is_automatic(half, team)
    ):
        pitcher = _next_pitcher(half)
        if pitcher != NOBODY:
            change_pitcher(half, pitcher)


@step
def _is_done(half: Half) -> bool:
    team = half.fielding
    if team.pitching[team.pitcher, Pit.OUTS] >= on_mound(half).outs:
        return True
    if half.fielding_roster.has_hook and team.pitcher == STARTER:
        game, draw = half.game, draw_for(half, Purpose.RELIEVE)
        hook, bases = half.fielding_roster.hook, game.state & 7
        return is_pulled(hook, team.outing, game.inning, outs(game), bases, -lead(half), draw)
    return half.setup.has_relievers and _is_reliever_done(half)


@step
def _is_reliever_done(half: Half) -> bool:
    team, pitcher, habits = half.fielding, on_mound(half), half.setup.habits
    line, between = team.pitching[team.pitcher], np.intp(half.game.new_inning)
    odds = (
        pitcher.leash_by_situation[between, habits.situation[half.game.moment]]
        * habits.relieve_by_state[between, half.game.state]
        * habits.relieve_by_damage[between, min(line[Pit.RUNS], MAX_DAMAGE)]
        * habits.relieve_by_edge[between, edge(at_plate(half), pitcher)]
        * pitcher.leash[between, min(line[Pit.BATTERS], MAX_WORK)]
    )
    return happens(half, Purpose.RELIEVE, odds)


@routine
def _next_pitcher(half: Half) -> int:
    """Choose who comes in; NOBODY if the last arm has to go on."""
    team, roster, now = half.fielding, half.fielding_roster, half.game.moment
    if team.pitcher == STARTER and roster.follower != NOBODY:
        return roster.follower
    if not half.setup.has_relievers:
        return roster.pooled_bullpen
    has_arm = has_arm_left(team, roster)
    is_spent = not has_arm and team.pitching[team.pitcher, Pit.BATTERS] >= MAX_WORK
    odds = half.setup.habits.mop_up[np.intp(half.game.new_inning), now]
    if half.setup.anyone_may_pitch[now] and (is_spent or happens(half, Purpose.MOP_UP, odds)):
        for pitcher in range(roster.pooled_bullpen + 1, roster.pitcher_count):
            if team.entered_slot[roster.pitchers[pitcher].bench_place] == NOBODY:
                return pitcher
    return _choose_reliever(half) if has_arm or team.needs_pitcher else NOBODY


@step
def _choose_reliever(half: Half) -> int:
    """Draw an unused reliever, in proportion to his appeal at this moment against this batter."""
    team, roster = half.fielding, half.fielding_roster
    situation = half.setup.habits.situation[half.game.moment]
    between = np.intp(half.game.new_inning)
    by_edge = half.setup.habits.reliever_by_edge[between]
    batter, totals, total = at_plate(half), half.game.totals, np.float32(0)
    for index in range(roster.pooled_bullpen):
        pitcher, is_fresh = roster.pitchers[index], team.pitching[index, Pit.GAMES] == 0
        appeal = pitcher.appeal[between, situation] * by_edge[edge(batter, pitcher)]
        total += appeal * np.float32(is_fresh)
        totals[index] = total
    chosen = pick(totals, roster.pooled_bullpen, draw_for(half, Purpose.RELIEVER))
    return roster.pooled_bullpen if chosen == NOBODY else chosen
