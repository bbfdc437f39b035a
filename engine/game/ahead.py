"""A quicker way through games in which no effect looks at the score or at who is on base.

There a side's plays depend only on its own earlier ones, so a run of them is drawn in one tight
loop, and runners are followed only through innings in which something comes of them. The luck and
the rules are `turn.advance`'s, and so is the game.
"""

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from engine.arrays import Record, Records
from engine.baseball import HOME, SLOTS
from engine.compiled import routine, step
from engine.game.bullpen import manage_pitching
from engine.game.dice import (
    Luck,
    move_draw,
    outcome_draw,
    pitches_draw,
    running_draw,
    running_move_draw,
)
from engine.game.half import Half, half_of, on_mound, outs
from engine.game.lanes import LANES, add_into, clear, count_up_to, having
from engine.game.playbook import ENDS_INNING, MATTERS, OTHER_RUNNING, STEAL, index_at
from engine.game.records import layout
from engine.game.rules import NEXT_SLOT, carry_out, end_half_inning
from engine.game.scoring import BATTERS_CREDITS, credit_opponents
from engine.game.setup import WORST_TO_BEST
from engine.game.state import FOREVER, Order
from engine.game.stats import Pit
from engine.game.turn import advance
from engine.luck import bits

LONGEST_RUN = 48
ROOM = 64  # a run ends with a batter, and the running game has only so many plays before him

RUN = layout(
    ("flags", np.uint8, (ROOM,)),
    ("moves", np.uint16, (ROOM,)),  # in the playbook
    ("limits", np.uint16, (SLOTS, LANES)),  # each slot's against this pitcher
    ("lines", np.int16, (SLOTS + 1, LANES)),  # each slot's, then their total; left at zero
    ("next", np.uint64),
    ("stop", np.uint64),
    ("key", np.uint64),
    ("pitches", np.int64),
    ("ends_inning", np.uint64),  # a bit for each play, and one set past the last
    ("matters", np.uint64),
    ("padding", np.uint64, (2,)),  # so that the second side's rows are aligned too
)
_ONE = np.uint64(1)
_SLOT_AFTER = np.arange(SLOTS + ROOM, dtype=np.uint8) % SLOTS


def can_draw_ahead(setup: Record, start: Record) -> bool:
    has_effects = setup.has_shifts or setup.has_tilts or setup.has_decisions
    has_manager = setup.has_pinch_hitters or setup.has_relievers or setup.clubs["has_hook"].any()
    is_plain = start.new_inning and start.order == Order.NONE
    return is_plain and not (has_effects or has_manager or start.teams["manual_until"].any())


@routine
def finish(setup: Record, game: Record, runs: Records) -> None:
    """`runs` is room for a RUN for each side."""
    runs[0].next = runs[0].stop = runs[1].next = runs[1].stop = 0
    while not game.over and game.inning + game.side <= setup.innings:
        half, run = half_of(setup, game), runs[game.side]
        if run.next == run.stop:
            manage_pitching(half)
            _draw_run(half, run)
        _play_on(half, run)
    advance(setup, game, FOREVER)


@step
def _play_on(half: Half, run: Record) -> None:
    """To the end of the half-inning, or of the run."""
    game, team, moves, play = half.game, half.batting, half.setup.book.moves, run.next
    inning_end = play + trailing_zeros(run.ends_inning >> play) + _ONE
    stop = run.next = min(inning_end, run.stop)
    while (play + trailing_zeros(run.matters >> play) < inning_end) | game.tangled:
        carry_out(half, moves[run.moves[play]], False)
        play += _ONE
        if play == stop:
            return
    team.up, team.running_plays = _SLOT_AFTER[team.up + stop - play], 0
    team.plate_appearances += stop - play
    end_half_inning(half, moves[run.moves[stop - _ONE]])


@routine
def _draw_run(half: Half, run: Record) -> None:
    """As far as the pitcher's planned exit, but not into a half-inning that could be cut short."""
    game, team, pitcher = half.game, half.batting, on_mound(half)
    line = half.fielding.pitching[half.fielding.pitcher]
    for slot in range(SLOTS):
        clear(run.limits[slot])
        add_into(run.limits[slot], pitcher.limits[team.slots[slot].hitter])
    scheduled = 3 * (half.setup.innings - game.inning + (game.side != HOME)) - outs(game)
    wanted = min(pitcher.outs - line[Pit.OUTS], scheduled)
    run.next, run.pitches, run.key = 0, 0, team.luck
    line[Pit.OUTS] += wanted - _draw_plays(half.setup, run, team, game.state, wanted)
    line[Pit.PITCHES] += run.pitches
    for slot in range(SLOTS):
        add_into(team.batting[team.slots[slot].hitter], run.lines[slot])
        add_into(run.lines[SLOTS], run.lines[slot])
        clear(run.lines[slot])
    credit_opponents(line, run.lines[SLOTS])
    clear(run.lines[SLOTS])


@routine
def _draw_plays(setup: Record, run: Record, team: Record, state: int, outs: int) -> int:
    """Returns how many of the outs are still wanted."""
    book, up, batters = setup.book, team.up, team.plate_appearances
    play, on_deck = np.uint64(0), bits(run.key, batters, Luck.DICE.value)
    next_event = WORST_TO_BEST[count_up_to(run.limits[up], outcome_draw(on_deck))]
    while True:
        # The next batter's outcome is under way before a surprise in this one's can hold it up.
        dice, event, slot = on_deck, next_event, up
        up, on_deck = NEXT_SLOT[up], bits(run.key, batters + 1, Luck.DICE.value)
        next_event = WORST_TO_BEST[count_up_to(run.limits[up], outcome_draw(on_deck))]
        if running_draw(dice) < book.running_limit[state]:
            first, play = play, _draw_running(book, run, play, state, run.key, batters)
            for each in range(first, play):
                brief = book.briefs[run.moves[each]]
                state, outs = brief.following, outs - brief.outs_made
                run.flags[each] = brief.flags
            if outs <= 0 and brief.flags & ENDS_INNING:
                break
        run.pitches += setup.pitch_counts[event, pitches_draw(dice)]
        index = run.moves[play] = index_at(book, event, state, move_draw(dice))
        brief = book.briefs[index]
        state, outs, run.flags[play] = brief.following, outs - brief.outs_made, brief.flags
        add_into(run.lines[slot], BATTERS_CREDITS[brief.credit])
        batters, play = batters + 1, play + _ONE
        if outs <= 0 or play >= LONGEST_RUN:
            break
    run.stop = play
    run.flags[play] = ENDS_INNING | MATTERS
    run.ends_inning, run.matters = having(run.flags, ENDS_INNING), having(run.flags, MATTERS)
    return outs


@routine
def _draw_running(
    book: Record, run: Record, play: np.uint64, state: int, key: np.uint64, batters: int
) -> np.uint64:
    """Every play of the running game while one batter waits."""
    made, draw = 0, running_draw(bits(key, batters, Luck.DICE.value))
    while draw < book.running_limit[state]:
        row = OTHER_RUNNING if draw < book.other_limit[state] else STEAL
        index = index_at(book, row, state, running_move_draw(key, batters, made))
        run.moves[play] = index
        state, play, made = book.briefs[index].following, play + _ONE, made + 1
        draw = running_draw(bits(key, batters, Luck.RUNNING + 2 * made))
    return play
