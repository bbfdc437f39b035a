"""Who plays where after a substitution.

Each slot has a post in the field. A pinch hitter or runner leaves his slot's post open until his
team takes the field. It is then filled by the cheapest chain of moves: fielders shift, each to the
post just left, until a substitute or a man from the bench ends the chain.
"""

import numpy as np

from engine.baseball import SLOTS, Position
from engine.game.setup import NOBODY, STRANGER, TeamSetup
from engine.game.state import FieldPlan, TeamState
from engine.game.substitutions import is_unplaced, send_in
from engine.jit.decorators import kernel, routine, step
from engine.jit.intrinsics import trailing_zeros

# On the scale of `HitterSetup.unfamiliarity`
SHIFT_COST, BENCH_COST = 0.5, 4.0


@step
def is_fielder(position: int) -> bool:
    return (position >= Position.CATCHER) & (position <= Position.RIGHT_FIELD)


@kernel
def plan_field(
    plan: FieldPlan, team: TeamState, roster: TeamSetup, lifted: int, substitute: int
) -> bool:
    """Fill every post, as if `substitute` had replaced the man in slot `lifted` (or NOBODY).

    Returns whether it takes nobody who is a stranger to his new post.
    """
    plan.on_bench = plan.unplaced = 0
    for hitter in range(SLOTS, roster.bench_end):
        is_unused = (team.entered_slot[hitter] == NOBODY) & (hitter != substitute)
        plan.on_bench |= int(is_unused) << hitter
    for slot in range(SLOTS):
        man = team.slots[slot]
        hitter = substitute if slot == lifted else man.hitter
        plan.posts[slot], plan.holders[slot] = man.post, hitter
        if is_fielder(man.post) and (slot == lifted or is_unplaced(man.position)):
            plan.holders[slot] = NOBODY
            plan.unplaced |= 1 << hitter
    is_covered = True
    for slot in range(SLOTS):
        if plan.holders[slot] == NOBODY:
            is_covered &= _fill(plan, roster, slot) < STRANGER
    return is_covered


@step
def _fill(plan: FieldPlan, roster: TeamSetup, vacant: int) -> float:
    """Fill one slot's post by the cheapest chain (Dijkstra's method), and return its cost."""
    for slot in range(SLOTS):
        plan.costs[slot] = np.inf
    plan.costs[vacant], searched = 0, 0
    least, last_slot, newcomer = np.inf, vacant, NOBODY
    slot, cost = vacant, 0.0
    while cost < least:
        searched |= 1 << slot
        post, free = plan.posts[slot], plan.on_bench | plan.unplaced
        while free:
            hitter = trailing_zeros(free)
            free &= free - 1
            total = cost + roster.hitters[hitter].unfamiliarity[post]
            total += BENCH_COST * (plan.on_bench >> hitter & 1)
            if total < least:
                least, last_slot, newcomer = total, slot, hitter
        opened, shift_cost, cost = slot, cost + SHIFT_COST, np.inf
        for other in range(SLOTS):
            holder = plan.holders[other]
            if holder != NOBODY and is_fielder(plan.posts[other]) and not searched >> other & 1:
                total = shift_cost + roster.hitters[holder].unfamiliarity[post]
                if total < plan.costs[other]:
                    plan.costs[other], plan.shifts_to[other] = total, opened
                if plan.costs[other] < cost:
                    slot, cost = other, plan.costs[other]
    plan.on_bench &= ~(1 << newcomer)
    plan.unplaced &= ~(1 << newcomer)
    while last_slot != vacant:
        plan.holders[last_slot], newcomer = newcomer, plan.holders[last_slot]
        last_slot = plan.shifts_to[last_slot]
    plan.holders[vacant] = newcomer
    return least


@step
def has_post(plan: FieldPlan, hitter: int) -> bool:
    found = False
    for slot in range(SLOTS):
        found |= plan.holders[slot] == hitter
    return found


@routine
def take_field(plan: FieldPlan, team: TeamState, roster: TeamSetup) -> None:
    """Carry out a plan. A man from the bench bats in the slot of one who got no post."""
    for job in range(SLOTS):
        if job == team.pitchers_slot:
            continue
        hitter, post = plan.holders[job], plan.posts[job]
        slot = team.entered_slot[hitter]
        if slot == NOBODY or team.slots[slot].hitter != hitter:
            slot = job
            while has_post(plan, team.slots[slot].hitter):
                slot = (slot + 1) % SLOTS
        if team.slots[slot].hitter != hitter or team.slots[slot].position != post:
            send_in(team, roster, slot, hitter, post)
    team.has_unplaced = False
