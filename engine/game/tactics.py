"""The manager's other moves: pinch hitters, intentional walks and bunts."""

from engine.baseball import SLOTS, Event
from engine.game.draws import Purpose, draw_for, happens, pick
from engine.game.half import Half, at_plate, edge, is_automatic, lead, on_mound
from engine.game.setup import NO_LIMIT, NOBODY, STARTER
from engine.game.stats import Bat, Pit
from engine.game.substitutions import may_be_relieved, send_in
from engine.game.transitions import is_possible
from engine.hook.trees import is_pulled
from engine.jit.decorators import routine, step
from engine.rng import uniform

UNDECIDED = -1


@step
def manage_batting(half: Half) -> None:
    if half.setup.has_pinch_hitters and _is_lifted(half) and is_automatic(half, half.batting):
        _pinch_hit(half)


@step
def _is_lifted(half: Half) -> bool:
    team, habits = half.batting, half.setup.habits
    if team.up == half.batting_roster.pitchers_slot:
        return _is_pitcher_lifted(half)
    index = team.slots[team.up].hitter
    if index >= SLOTS and team.batting[index, Bat.PLATE_APPEARANCES] == 0:
        return False
    batter = at_plate(half)
    odds = (
        habits.lift[half.game.moment, half.game.state]
        * habits.lift_by_edge[edge(batter, on_mound(half))]
        * batter.lifted
    )
    return happens(half, Purpose.LIFT, odds)


@routine
def _is_pitcher_lifted(half: Half) -> bool:
    """Whether the pitcher is batted for, as he is if he would not pitch another inning."""
    team, roster = half.batting, half.batting_roster
    if team.needs_pitcher or not may_be_relieved(half.setup, team):
        return False
    if roster.has_hook and team.pitcher == STARTER:
        # The draw is the one that the hook will use before that inning, so the two agree.
        draw = uniform(
            half.fielding.rng_key, half.fielding.plate_appearances, Purpose.RELIEVE.value
        )
        inning = half.game.inning + half.game.side
        return is_pulled(roster.hook, team.outing, inning, 0, 0, lead(half), draw)
    planned = roster.pitchers[team.pitcher].outs
    if planned != NO_LIMIT:
        return team.pitching[team.pitcher, Pit.OUTS] >= planned
    return happens(half, Purpose.LIFT, half.setup.habits.lift_reliever)


@routine
def _pinch_hit(half: Half) -> None:
    team, roster = half.batting, half.batting_roster
    totals, total = half.game.totals, 0.0
    for index in range(roster.hitter_count):
        hitter = roster.hitters[index]
        if team.entered_slot[index] == NOBODY:
            by_edge = half.setup.habits.pinch_hitter_by_edge[edge(hitter, on_mound(half))]
            total += hitter.pinch_hits * by_edge
        totals[index] = total
    chosen = pick(totals, roster.hitter_count, draw_for(half, Purpose.PINCH_HITTER))
    if chosen != NOBODY:
        send_in(half, team.up, chosen)


@step
def _decision_odds(half: Half) -> tuple[float, float]:
    """The odds that the batter is walked on purpose, and that he sacrifices."""
    team, habits = half.batting, half.setup.habits
    batter, now = at_plate(half), half.game.moment
    walk = habits.walk[now, half.game.state] * batter.walked * is_automatic(half, half.fielding)
    walk *= habits.walk_by_edge[edge(batter, on_mound(half))]
    if (team.up + 1) % SLOTS == half.batting_roster.pitchers_slot:
        walk *= habits.walk_to_face_pitcher
    bunt = habits.bunt[now, half.game.state] * batter.bunts * is_automatic(half, team)
    return walk, bunt


@step
def draw_decision(half: Half) -> int:
    """The event that takes the plate appearance out of the batter's hands, or UNDECIDED."""
    if not half.setup.has_decisions:
        return UNDECIDED
    walk, bunt = _decision_odds(half)
    draw, interference = (
        draw_for(half, Purpose.DECISION),
        half.setup.transitions.interference[half.game.state],
    )
    if draw < walk + bunt + interference:  # odds exceed chances, so most draws need no division
        walk, bunt = walk / (1 + walk), bunt / (1 + bunt)
    if draw >= walk + bunt + interference:
        return UNDECIDED
    event = Event.INTENTIONAL_WALK + (draw >= walk) + (draw >= walk + bunt)
    return event if is_possible(half.setup.transitions, event, half.game.state) else UNDECIDED
