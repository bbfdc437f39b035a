"""The decisions that end a plate appearance: intentional walks and sacrifice bunts."""

from engine.baseball import HOME, SLOTS, Event
from engine.game.draws import Purpose, draw_for
from engine.game.habits import ON_DECK_GAPS
from engine.game.half import Half, at_plate, edge, hitter_in, is_automatic, lead, on_mound
from engine.game.transitions import is_possible
from engine.jit.decorators import routine, step

UNDECIDED = -1
BASES_LOADED = 7


@step
def draw_decision(half: Half) -> int:
    """The event that takes the plate appearance out of the batter's hands, or UNDECIDED."""
    if not half.setup.has_decisions:
        return UNDECIDED
    habits, batter = half.setup.habits, at_plate(half)
    now, state = half.game.moment, half.game.state
    walk, bunt = habits.walk[now, state] * batter.walked, habits.bunt[now, state] * batter.bunts
    draw = draw_for(half, Purpose.DECISION.value)
    # The chances are no more than these odds, so most draws need go no further.
    if draw >= walk + bunt + half.setup.transitions.interference[state]:
        return UNDECIDED
    return _decide(half, draw, walk, bunt)


@routine
def _decide(half: Half, draw: float, walk: float, bunt: float) -> int:
    transitions, state = half.setup.transitions, half.game.state
    walk *= _walk_factor(half) * is_automatic(half, half.fielding)
    bunt *= is_automatic(half, half.batting)
    walk, bunt = walk / (1 + walk), bunt / (1 + bunt)
    if draw >= walk + bunt + transitions.interference[state]:
        return UNDECIDED
    event = Event.INTENTIONAL_WALK + (draw >= walk) + (draw >= walk + bunt)
    return event if is_possible(transitions, event, state) else UNDECIDED


@step
def _walk_factor(half: Half) -> float:
    """What the hands and the man on deck multiply the odds of a walk by. It is at most 1."""
    game, habits, batter = half.game, half.setup.habits, at_plate(half)
    can_lose = game.side == HOME and game.inning >= half.setup.innings and lead(half) == 0
    if can_lose and game.state & 7 == BASES_LOADED:
        return 0.0
    on_deck = hitter_in(half, (half.batting.up + 1) % SLOTS)
    band = 0
    for gap in ON_DECK_GAPS:
        band += on_deck.woba - batter.woba >= gap
    return habits.walk_by_edge[edge(batter, on_mound(half))] * habits.walk_by_on_deck[band]
