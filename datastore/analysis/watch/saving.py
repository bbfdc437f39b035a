"""Saving the game in progress, and resuming it from a file of any version."""

import zlib

from datastore.analysis.watch.game import WatchedGame
from datastore.scenarios.opening import open_code
from datastore.scenarios.saved_game import Command, GameFile, Handover, SavedGame, SavedGameV1
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import PreparedGame, prepare
from datastore.simulation.restoring import prepare_for
from engine.baseball import AWAY, HOME
from engine.errors import BenchcoachError
from engine.pitches.live import Step


def save(file: GameFile, game: WatchedGame) -> None:
    """A game that is over, or not begun, leaves nothing to resume."""
    if game.is_in_progress:
        file.write(game.prepared.scenario, game.managed, game.record)
    else:
        file.clear()


def resume(file: GameFile, library: Library) -> tuple[WatchedGame | None, str]:
    """The saved game, if there is one that opens, and anything that the user should be told."""
    kept = f"Its file is kept, in {file.path.parent}."
    try:
        saved = file.read()
        if isinstance(saved, SavedGameV1):
            game, is_same = _simulated_again(library, saved)
            if not is_same:
                return game, (
                    f"The saved game ({saved.standing}) was made by an older model and now plays "
                    f"out differently. This one has its teams, its seed and those of your moves "
                    f"that still apply. {kept}"
                )
        elif saved:
            game = _restored(library, saved)
        else:
            return None, ""
    except BenchcoachError as error:
        return None, f"The saved game can't be resumed: {error}. {kept}"
    file.take_over()
    return game, ""


def _restored(library: Library, saved: SavedGame) -> WatchedGame:
    scenario = open_code(library, saved.scenario)
    try:
        prepared = prepare_for(library, scenario, saved.record)
        return WatchedGame(prepared, saved.record, saved.managed)
    except (LookupError, ValueError, OverflowError) as error:
        raise BenchcoachError("it is damaged (its plays don't fit its teams)") from error


def _simulated_again(library: Library, saved: SavedGameV1) -> tuple[WatchedGame, bool]:
    """Also whether it came out the same. If it would now end sooner, it stops a step short."""
    game = WatchedGame(prepare(library, open_code(library, saved.scenario)))
    is_same, checksum = True, 0
    for number in range(saved.steps + 1):
        for move in saved.interventions:
            if move.step == number:
                is_same &= _make(game, move)
        if number < saved.steps:
            if game.live.step().after.over:
                return game, False
            checksum = zlib.crc32(_facts(game.prepared, game.step()).encode(), checksum)
    return game, is_same and checksum == saved.checksum


def _make(game: WatchedGame, move: Handover | Command) -> bool:
    """Make a move if it still applies, and say whether it did."""
    if isinstance(move, Handover):
        game.hand_over(tuple(side for side in (AWAY, HOME) if side in move.sides))
        return True
    wanted = move.choice.action, move.choice.player, move.choice.base
    for choice in game.live.choices(move.side) if move.side in game.managed else ():
        if (choice.action, choice.player, choice.base) == wanted:
            game.choose(move.side, choice)
            return True
    return False


def _facts(prepared: PreparedGame, step: Step) -> str:
    """What version 1 took into its checksum."""
    facts: list[object] = [*step.after.count]
    if play := step.play:
        game, side, squads = play.before, play.before.state.side, prepared.squads
        facts += [squads[side].hitters[game.batter].id, squads[1 - side].pitchers[game.pitcher].id]
        facts += [play.event.name, *play.move.ends]
    return " ".join(map(str, facts))
