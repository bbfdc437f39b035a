"""The manager's use of his bench: pinch hitters and runners, new fielders and double switches.

The chance that one man replaces another is the moment's weight, from Habits, times the pair's, from
`TeamSetup.substitutes`. No move is made that would leave a post with nobody who can play it.
"""

from engine.arrays import Floats
from engine.baseball import SLOTS, Base, Position
from engine.game.draws import Purpose, draw_for, happens
from engine.game.fielders import has_post, is_fielder, plan_field, take_field
from engine.game.habits import BATTED_FOR, ROUT, Substitution
from engine.game.half import Half, hitter_in, is_automatic, is_occupied, lead, on_mound
from engine.game.setup import NO_LIMIT, NOBODY, STARTER, TeamSetup
from engine.game.state import TeamState
from engine.game.stats import Pit
from engine.game.substitutions import (
    has_arm_left,
    is_unplaced,
    may_be_relieved,
    send_in,
    switch_slots,
)
from engine.hook.trees import is_pulled
from engine.jit.decorators import routine, step
from engine.jit.intrinsics import as_int64
from engine.rng import uniform

ATTEMPTS = 8  # to find a pinch hitter for a pitcher


@step
def manage_batting(half: Half) -> None:
    if not half.setup.has_bench_moves:
        return
    team, habits, now = half.batting, half.setup.habits, half.game.moment
    if team.up == team.pitchers_slot:
        _consider_batting_for_pitcher(half)
    if habits.pinch_run[now, 0] == 0:  # too early for the other moves
        return
    # One draw serves both: a pinch hitter at its low end, and a pinch runner at its high end.
    draw, kind = draw_for(half, Purpose.LIFT.value), _against_pitcher(half)
    weight = habits.pinch_hit[now, half.game.state]
    if draw < weight * _replaceability(half, team.up, kind):
        _pinch_hit(half, kind, draw / weight)
    weight = max(habits.pinch_run[now, 0], habits.pinch_run[now, 1], habits.pinch_run[now, 2])
    ceiling = half.batting_roster.runners_ceiling[_is_rout(half)] * (half.game.state & 7 > 0)
    if 1 - draw < weight * ceiling:
        _pinch_run(half, 1 - draw)


@step
def manage_fielders(half: Half) -> None:
    """Before an inning, make any defensive changes, and place those who came in to bat or run."""
    team, roster, plan = half.fielding, half.fielding_roster, half.game.plan
    if half.setup.habits.new_fielder[half.game.moment] > 0 and is_automatic(half, team):
        _consider_new_fielders(half)
    if team.has_unplaced:
        plan_field(plan, team, roster, as_int64(NOBODY), as_int64(NOBODY))
        take_field(plan, team, roster)


@step
def _is_rout(half: Half) -> int:
    return int(abs(lead(half)) >= ROUT)


@step
def _against_pitcher(half: Half) -> int:
    """The kind of Substitution that a pinch hitter would be against the man on the mound."""
    return min(as_int64(on_mound(half).throws), Substitution.BAT_AGAINST_POOL.value)


@step
def _replaceability(half: Half, slot: int, kind: int) -> float:
    """The weight of the batting side's whole bench against the man in a slot."""
    return hitter_in(half, slot).replaceability[_is_rout(half), kind]


@step
def _pinch_hit(half: Half, kind: int, target: float) -> None:
    team, slot = half.batting, as_int64(half.batting.up)
    if slot != team.pitchers_slot and not is_unplaced(team.slots[slot].position):
        _lift(half, slot, kind, target)


@step
def _runners_weight(half: Half, base: int) -> float:
    """The moment's weight for running for the man on a base; 0 if it is empty."""
    game, habits = half.game, half.setup.habits
    beyond = (game.state & 7) >> base
    has_just_reached = int((game.on_base[base] + 1) % SLOTS == half.batting.up)
    weight = habits.pinch_run[game.moment, (beyond & 1) + (beyond >> 1)]
    return weight * habits.pinch_run_by_base[base, has_just_reached] * is_occupied(game, base)


@step
def _runners_chance(half: Half, base: int) -> float:
    most = _replaceability(half, half.game.on_base[base], Substitution.RUN.value)
    return _runners_weight(half, base) * most


@routine
def _pinch_run(half: Half, draw: float) -> None:
    team, base = half.batting, Base.FIRST.value
    while draw >= _runners_chance(half, base):
        base, draw = base + 1, draw - _runners_chance(half, base)
        if base == Base.HOME:
            return
    slot = as_int64(half.game.on_base[base])
    if slot != team.pitchers_slot and team.slots[slot].position != Position.PINCH_RUNNER:
        _lift(half, slot, as_int64(Substitution.RUN.value), draw / _runners_weight(half, base))


@routine
def _lift(half: Half, slot: int, kind: int, target: float) -> None:
    """Bat or run for a slot's man, if `target` falls within an unused man's weight against him."""
    team, roster = half.batting, half.batting_roster
    # Any pitcher is batted for as the starter would be.
    leaving = roster.pitchers_slot if slot == team.pitchers_slot else team.slots[slot].hitter
    substitute = _pick(team, roster, roster.substitutes[leaving, _is_rout(half), kind], target)
    if substitute == NOBODY or not is_automatic(half, team):
        return
    if plan_field(half.game.plan, team, roster, slot, substitute):
        position = Position.PINCH_HITTER + (kind == Substitution.RUN)
        send_in(team, roster, slot, substitute, position)


@step
def _pick(team: TeamState, roster: TeamSetup, weights: Floats, target: float) -> int:
    """The unused man within whose weight `target` falls, or NOBODY if it is beyond them all."""
    for hitter in range(SLOTS, roster.bench_end):
        target -= weights[hitter] * (team.entered_slot[hitter] == NOBODY)
        if target < 0:
            return hitter
    return NOBODY


@routine
def _consider_batting_for_pitcher(half: Half) -> None:
    team, roster = half.batting, half.batting_roster
    if not _is_pitcher_lifted(half):
        return
    kind = _against_pitcher(half)
    starter, total = roster.pitchers_slot, 0.0
    for hitter in range(SLOTS, roster.bench_end):
        if team.entered_slot[hitter] == NOBODY:
            total += roster.substitutes[starter, _is_rout(half), kind, hitter]
    # The man drawn may be needed in the field, so the others get their turns too.
    draw = draw_for(half, Purpose.PINCH_HITTER.value)
    for attempt in range(ATTEMPTS):
        if not team.needs_pitcher:
            _lift(half, as_int64(team.up), kind, (draw + attempt / ATTEMPTS) % 1 * total)


@step
def _is_pitcher_lifted(half: Half) -> bool:
    """Whether the pitcher is batted for, as he is if he would not pitch another inning."""
    team, roster = half.batting, half.batting_roster
    if team.needs_pitcher or not (may_be_relieved(half.setup, team) and has_arm_left(team, roster)):
        return False
    if half.game.inning >= half.setup.innings and lead(half) < 0:
        return True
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
    return happens(
        half, Purpose.LIFT_PITCHER.value, half.setup.habits.lift_reliever[half.game.moment]
    )


@step
def _consider_new_fielders(half: Half) -> None:
    """One draw is stepped along all the fielders' chances, so a rout can bring several changes."""
    team, roster, is_rout = half.fielding, half.fielding_roster, _is_rout(half)
    kind, weight = Substitution.FIELD.value, half.setup.habits.new_fielder[half.game.moment]
    target = draw_for(half, Purpose.NEW_FIELDER.value) / weight
    if target >= roster.fielders_ceiling[is_rout]:
        return
    for slot in range(SLOTS):
        man = team.slots[slot]
        most = roster.hitters[man.hitter].replaceability[is_rout, kind] * is_fielder(man.position)
        if target < most:
            weights = roster.substitutes[man.hitter, is_rout, kind]
            _try_fielder(half, slot, _pick(team, roster, weights, target))
            target += 1 / weight
        target = max(target - most, 0.0)


@routine
def _try_fielder(half: Half, slot: int, substitute: int) -> bool:
    """Send a man out in place of a slot's, if the fielders can be shifted to make room for him."""
    team, roster, plan = half.fielding, half.fielding_roster, half.game.plan
    if substitute == NOBODY or not plan_field(plan, team, roster, slot, substitute):
        return False
    if not has_post(plan, substitute):
        return False
    take_field(plan, team, roster)
    return True


@routine
def consider_double_switch(half: Half, pinch_hitter: int) -> None:
    """Perhaps move a new pitcher to a slot that comes up later, with a new fielder in his own.

    If the last pitcher was batted for, that `pinch_hitter` stays in as the fielder.
    """
    team, roster, habits = half.fielding, half.fielding_roster, half.setup.habits
    if not is_automatic(half, team):
        return
    occasion = BATTED_FOR if pinch_hitter != NOBODY else int(half.game.new_inning)
    due = (team.pitchers_slot + SLOTS - team.up) % SLOTS
    weight = habits.double_switch[half.game.moment] * habits.switch_by_due[occasion, due]
    target = draw_for(half, Purpose.DOUBLE_SWITCH.value) / weight
    for later in range(due + 1, SLOTS):
        slot = (team.up + later) % SLOTS
        if not is_fielder(team.slots[slot].position):
            continue
        leaving = team.slots[slot].hitter
        weights = roster.substitutes[leaving, _is_rout(half), Substitution.DOUBLE_SWITCH.value]
        for hitter in range(SLOTS, roster.bench_end):
            is_unused = team.entered_slot[hitter] == NOBODY
            if hitter == pinch_hitter or (pinch_hitter == NOBODY and is_unused):
                target -= weights[hitter] * habits.switch_out[later]
                if target < 0:
                    if _try_fielder(half, slot, hitter):
                        switch_slots(team, roster, slot)
                    return
