"""Making a play: runners move, runs count, sides change and the game ends."""

import numpy as np

from engine.baseball import AWAY, HOME, INNING_OVER, PLATE_EVENTS, SLOTS, Base, Event, Position
from engine.game.earned_runs import (
    is_earned,
    pass_on_charges,
    reconstruct,
    start_afresh,
)
from engine.game.half import Half, lead, outs
from engine.game.scoring import (
    BASES_HIT,
    award_decisions,
    charge_run,
    credit_driving_in,
    credit_play,
    credit_steals,
)
from engine.game.setup import MAX_INNINGS, STARTER
from engine.game.state import GameState, Order, TeamState
from engine.game.transitions import Move
from engine.hook.outing import note_play
from engine.jit.decorators import routine, step
from engine.jit.intrinsics import trailing_zeros

RUNNER_ON_SECOND = 2  # as a base-out state
_EVENTS = len(Event)
_NEXT_SLOT = np.roll(np.arange(SLOTS, dtype=np.uint8), -1)


@step
def make_play(half: Half, move: Move, pitches: int) -> Move:
    """Carry out and score a move that took that many pitches. Returns it as it counted."""
    game, batting, fielding = half.game, half.batting, half.fielding
    is_last_chance = (game.side == HOME) & (game.inning >= half.setup.innings)
    is_walk_off = is_last_chance and lead(half) + move.runs > 0
    if is_walk_off and move.event != Event.HOME_RUN:
        move = _stopped_at_winning_run(half, move)
    batter = batting.batting[batting.slots[batting.up].hitter]
    credit_play(batter, fielding.pitching[fielding.pitcher], move, pitches)
    if half.fielding_roster.has_hook and fielding.pitcher == STARTER:
        is_last = move.next_state == INNING_OVER
        note_play(fielding.outing, move.event, pitches, move.outs_made, move.runs, is_last)
    game.order, fielding.finished_inning = Order.NONE, False
    _carry_out(half, move, is_walk_off)
    return move


@step
def _carry_out(half: Half, move: Move, is_walk_off: bool) -> None:
    game, batting = half.game, half.batting
    up = game.on_base[0] = batting.up
    batting.slots[up].charged_to = half.fielding.pitcher
    if game.reconstructing | (not move.is_quiet):
        _score(half, move)
    if move.event < PLATE_EVENTS:
        batting.up = _NEXT_SLOT[up]
        batting.plate_appearances += 1
        batting.running_plays = 0
        game.managed = False
    else:
        batting.running_plays += 1
    game.new_inning = False
    if is_walk_off | (move.next_state == INNING_OVER):
        _end_half_inning(half, move)
    else:
        _move_runners(game, move)


@step
def _score(half: Half, move: Move) -> None:
    game, batting = half.game, half.batting
    if game.reconstructing or not move.is_routine:
        _score_rarities(half, move)
    credit_driving_in(batting, move)
    scorers = move.scorers
    while scorers:
        runner = batting.slots[game.on_base[Base.THIRD.value - trailing_zeros(scorers) & 3]]
        scorers &= scorers - 1
        charge_run(half, runner, not game.reconstructing or is_earned(half, move, runner))


@routine
def _score_rarities(half: Half, move: Move) -> None:
    half.fielding.errors += move.errors
    is_steal = move.stolen | move.caught > 0
    if is_steal:
        credit_steals(half, move)
    if half.game.reconstructing or move.errors or not is_steal:
        reconstruct(half, move)
    if move.outs_made and move.ends[0] > Base.OUT and move.event >= Event.GROUND_BALL:
        pass_on_charges(half, move)


@step
def _move_runners(game: GameState, move: Move) -> None:
    on_base = game.on_base
    batter, first, second, third = on_base[0], on_base[1], on_base[2], on_base[3]
    # Whoever is out, home or absent lands in a place that is never read.
    on_base[move.ends[3] & 7] = third
    on_base[move.ends[2] & 7] = second
    on_base[move.ends[1] & 7] = first
    on_base[move.ends[0] & 7] = batter
    game.state = move.next_state


@routine
def _stopped_at_winning_run(half: Half, drawn: Move) -> Move:
    """Cut a walk-off play short at the winning run.

    A hit is then worth no more bases than the winning runner took (9.06(f)).
    """
    half.game.move = drawn
    move = half.game.move
    is_hit = BASES_HIT[move.event] > 0
    move.runs = needed = 1 - lead(half)
    move.rbi = min(move.rbi, needed)
    ahead, bases, move.left_on, move.scorers = Base.HOME.value, 0, 0, 0
    for start in range(Base.THIRD.value, -1, -1):
        end = move.ends[start]
        if needed > 0:
            needed -= end == Base.HOME
            move.scorers |= (end == Base.HOME) << (Base.THIRD - start)
            if is_hit and needed == 0:
                move.event -= max(BASES_HIT[move.event] - (Base.HOME - start), 0)
        elif end > Base.OUT or (is_hit and end == Base.OUT):
            move.outs_made -= end == Base.OUT
            ahead = min(start + BASES_HIT[move.event] if is_hit else end, ahead - 1)
            move.ends[start] = ahead
            bases |= 1 << (ahead - 1)
            move.left_on += 1
    move.double_play = move.outs_made == 2
    move.credit = move.event + _EVENTS * move.double_play
    move.next_state = min((outs(half.game) + move.outs_made) * 8 + bases, INNING_OVER)
    return move


@step
def _end_half_inning(half: Half, move: Move) -> None:
    game = half.game
    half.batting.left_on_base += move.left_on
    half.fielding.finished_inning = True
    if game.inning >= half.setup.innings and _is_decided(half):
        game.over = True
        _move_runners(game, move)
        award_decisions(game)
        return
    if game.reconstructing:
        game.missed_outs = game.forgiven = 0
        game.reconstructing = game.has_free_bases = game.has_doubts = False
        for slot in range(SLOTS):
            start_afresh(game, half.batting.slots[slot])
    game.inning += game.side
    game.side ^= 1
    game.state, game.managed, game.new_inning = 0, False, True
    if game.inning > half.setup.innings and half.setup.automatic_runner:
        _place_automatic_runner(game, half.fielding, half.batting.pitcher)


@step
def _is_decided(half: Half) -> bool:
    if half.game.side == AWAY:
        return lead(half) < 0
    return lead(half) != 0 or half.game.inning == MAX_INNINGS


@step
def _place_automatic_runner(game: GameState, team: TeamState, pitcher: int) -> None:
    """Put a man on second, as if he had reached on an error, charged to nobody (7.01(b))."""
    slot = (team.up + SLOTS - 1) % SLOTS
    if team.slots[slot].position == Position.PITCHER:  # the man before him may run instead
        slot = (slot + SLOTS - 1) % SLOTS
    team.slots[slot].charged_to = pitcher
    team.slots[slot].unearned = game.reconstructing = True
    team.automatic_runners += 1
    game.on_base[Base.SECOND] = slot
    game.state = RUNNER_ON_SECOND
