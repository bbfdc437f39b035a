"""A quicker way through games in which no effect looks at the score or at who is on base.

There a side's plays depend only on its own earlier ones, so a run of them is drawn in one tight
loop, and runners are followed only through innings in which something comes of them. The luck and
the rules are `turn.advance`'s, and so is the game.
"""

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from engine.arrays import Record, Records
from engine.baseball import HOME, SLOTS
from engine.game.bullpen import manage_pitching
from engine.game.draws import (
    Luck,
    move_draw,
    outcome_draw,
    pitches_draw,
    running_draw,
    running_move_draw,
)
from engine.game.half import Half, half_of, on_mound, outs
from engine.game.rules import NEXT_SLOT, carry_out, end_half_inning
from engine.game.scoring import BATTERS_CREDITS, credit_opponents
from engine.game.setup import WORST_TO_BEST
from engine.game.state import FOREVER, Order
from engine.game.stats import Pit
from engine.game.transitions import ENDS_INNING, MATTERS, OTHER_RUNNING, STEAL, index_at
from engine.game.turn import advance
from engine.jit.decorators import routine, step
from engine.jit.records import layout
from engine.jit.simd import LANES, count_up_to
from engine.jit.vectors import load, nonzero_bits, store
from engine.rng import bits

LONGEST_RUN = 48
ROOM = 64  # a run ends with a batter, and the running game has only so many plays before him

RUN = layout(
    ("flags", np.uint8, (ROOM,)),
    ("moves", np.uint16, (ROOM,)),  # in the playbook
    ("batted", np.int16, (LANES,)),  # the batters' credits, in all
    ("pitches", np.int64),
    ("next", np.uint64),
    ("stop", np.uint64),
    ("ends_inning", np.uint64),  # a bit for each play, and one set past the last
    ("matters", np.uint64),
)
_ONE = np.uint64(1)
_SLOT_AFTER = np.arange(SLOTS + ROOM, dtype=np.uint8) % SLOTS


def can_draw_ahead(setup: Record, start: Record) -> bool:
    has_effects = setup.has_shifts or setup.has_tilts or setup.has_decisions
    has_manager = setup.has_pinch_hitters or setup.has_relievers or setup.clubs["has_hook"].any()
    is_unchanged = (start.teams["slots"]["hitter"] == range(SLOTS)).all()
    is_plain = is_unchanged and start.new_inning and start.order == Order.NONE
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


@step
def _draw_run(half: Half, run: Record) -> None:
    """As far as the pitcher's planned exit, but not into a half-inning that could be cut short."""
    game, pitcher = half.game, on_mound(half)
    line = half.fielding.pitching[half.fielding.pitcher]
    scheduled = 3 * (half.setup.innings - game.inning + (game.side != HOME)) - outs(game)
    wanted = min(pitcher.outs - line[Pit.OUTS], scheduled)
    made = wanted - _draw_plays(half.setup, run, half.batting, pitcher, game.state, wanted)
    credit_opponents(line, run.batted, made, run.pitches)
    run.next, run.flags[run.stop] = 0, ENDS_INNING | MATTERS
    flags = load(run.flags, ROOM)
    run.ends_inning, run.matters = nonzero_bits(flags & ENDS_INNING), nonzero_bits(flags & MATTERS)


@routine
def _draw_plays(
    setup: Record, run: Record, team: Record, pitcher: Record, start: int, outs: int
) -> int:
    """Credits the batters. Returns how many of the outs are still wanted."""
    # Unsigned, which spares numba's test for an index that counts from the end.
    book, key, batters = setup.book, team.luck, int(team.plate_appearances)
    play, up, state = np.uint64(0), np.uint64(team.up), np.uint64(start)
    batted, pitches = load(run.batted, LANES) * 0, 0
    while True:
        dice = bits(key, batters, Luck.DICE.value)
        event = WORST_TO_BEST[count_up_to(pitcher.limits[up], outcome_draw(dice))]
        if running_draw(dice) < book.running_limit[state]:
            play, state, outs = _draw_running(book, run, play, state, outs, key, batters)
            if outs <= 0 and run.flags[play - _ONE] & ENDS_INNING:
                break
        brief = _note(book, run, play, index_at(book, event, state, move_draw(dice)))
        state, outs = np.uint64(brief.following), outs - brief.outs_made
        credits = load(BATTERS_CREDITS[brief.credit], LANES)
        store(team.batting[up], load(team.batting[up], LANES) + credits)
        batted, pitches = batted + credits, pitches + setup.pitch_counts[event, pitches_draw(dice)]
        up, batters, play = np.uint64(NEXT_SLOT[up]), batters + 1, play + _ONE
        if outs <= 0 or play >= LONGEST_RUN:
            break
    store(run.batted, batted)
    run.stop, run.pitches = play, pitches
    return outs


@step
def _draw_running(
    book: Record,
    run: Record,
    play: np.uint64,
    state: np.uint64,
    outs: int,
    key: np.uint64,
    batters: int,
) -> tuple[np.uint64, np.uint64, int]:
    """Every play of the running game while one batter waits."""
    made, draw = 0, running_draw(bits(key, batters, Luck.DICE.value))
    while draw < book.running_limit[state]:
        row = OTHER_RUNNING if draw < book.other_limit[state] else STEAL
        index = index_at(book, row, state, running_move_draw(key, batters, made))
        brief = _note(book, run, play, index)
        state, outs = np.uint64(brief.following), outs - brief.outs_made
        play, made = play + _ONE, made + 1
        draw = running_draw(bits(key, batters, Luck.RUNNING + 2 * made))
    return play, state, outs


@step
def _note(book: Record, run: Record, play: np.uint64, index: int) -> Record:
    brief = book.briefs[index]
    run.moves[play], run.flags[play] = index, brief.flags
    return brief
