"""Which runs are earned, and by whom: the inning as it would have gone without errors (9.16)."""

from engine.baseball import PLATE_EVENTS, SLOTS, Base, Event
from engine.game.half import Half, outs
from engine.game.scoring import BASES_HIT
from engine.game.state import GameState, Slot
from engine.game.stats import Pit
from engine.game.transitions import Move
from engine.jit.decorators import routine, step


@step
def _is_misplay(move: Move) -> bool:
    return (
        (move.errors > 0) | (move.event == Event.PASSED_BALL) | (move.event == Event.INTERFERENCE)
    )


@routine
def reconstruct(half: Half, move: Move) -> None:
    """Note what the play about to be made owes to misplays, and what it makes good."""
    game, batting = half.game, half.batting
    game.reconstructing = True
    if move.event < PLATE_EVENTS:
        start_afresh(game, batting.slots[batting.up])
    is_misplay = _is_misplay(move)
    if is_misplay | move.reached_on_error:
        game.missed_outs += _is_missed_out(move)
        if move.reached_on_error or move.event == Event.INTERFERENCE:
            batting.slots[batting.up].unearned = True
    if is_misplay | game.has_free_bases:
        _count_free_bases(half, move)


@routine
def _count_free_bases(half: Half, move: Move) -> None:
    game, batting, expected = half.game, half.batting, _bases_expected(move)
    if game.has_doubts:
        _settle_doubts(half, move, expected)
    driven_in = move.rbi
    for start in range(Base.THIRD.value, -1, -1):
        end = move.ends[start]
        if end <= Base.OUT:
            continue
        runner = batting.slots[game.on_base[start]]
        extra = end - start - expected
        if _is_misplay(move) and not (end == Base.HOME and driven_in > 0):
            runner.free_bases += max(extra, 0)
            game.has_free_bases |= extra > 0
        if end == Base.HOME:
            driven_in -= 1
            runner.free_bases = max(runner.free_bases + min(extra, 0), 0)
            runner.in_doubt = runner.free_bases > 0 and not runner.unearned
            game.has_doubts |= runner.in_doubt


@step
def start_afresh(game: GameState, runner: Slot) -> None:
    runner.forgiven, runner.free_bases = game.forgiven, 0
    runner.unearned = runner.in_doubt = False


@step
def is_earned(half: Half, move: Move, runner: Slot) -> bool:
    return not (runner.unearned or runner.free_bases > 0 or _should_be_over(half, move, runner))


@step
def _should_be_over(half: Half, move: Move, runner: Slot) -> bool:
    """Whether errorless play would have ended the inning.

    A reliever has no benefit of the chances missed before he came in (9.16(i)).
    """
    missed = half.game.missed_outs - runner.forgiven
    is_hit = Event.SINGLE <= move.event <= Event.HOME_RUN
    return missed > 0 and outs(half.game) + missed + (0 if is_hit else move.outs_made) >= 3


@step
def _is_missed_out(move: Move) -> bool:
    if move.reached_on_error:
        return True
    is_chance = Event.GROUND_BALL <= move.event <= Event.POPUP or move.caught > 0
    return is_chance and move.errors > 0 and move.outs_made == 0


@step
def _bases_expected(move: Move) -> int:
    """How far a clean play of this kind moves any runner."""
    if BASES_HIT[move.event] > 0:
        return BASES_HIT[move.event]
    is_loose = move.event == Event.WILD_PITCH or move.event == Event.BALK
    is_sacrifice = move.sacrifice_fly or move.event == Event.SACRIFICE_BUNT
    return 1 if is_loose or is_sacrifice or move.stolen > 0 else 0


@step
def _settle_doubts(half: Half, move: Move, expected: int) -> None:
    """Make a run that scored on a misplay earned, once it would have scored anyway."""
    for slot in range(SLOTS):
        runner = half.batting.slots[slot]
        if runner.in_doubt:
            runner.free_bases = max(runner.free_bases - expected, 0)
            if is_earned(half, move, runner):
                runner.in_doubt = False
                half.fielding.pitching[runner.charged_to, Pit.EARNED_RUNS] += 1


@step
def pass_on_charges(half: Half, move: Move) -> None:
    """After a fielder's choice, the man behind the runner put out stands in for him (9.16(g))."""
    slots = half.batting.slots
    for retired in range(Base.FIRST.value, Base.HOME.value):
        if move.ends[retired] != Base.OUT:
            continue
        gone = slots[half.game.on_base[retired]]
        charge = (gone.charged_to, gone.unearned, gone.forgiven)
        for start in range(retired - 1, -1, -1):
            if move.ends[start] > Base.OUT:
                runner = slots[half.game.on_base[start]]
                own = (runner.charged_to, runner.unearned, runner.forgiven)
                runner.charged_to, runner.unearned, runner.forgiven = charge
                charge = own
