"""Makes the engine's game agree with the scorebook of a real one.

Real games hold what the rulebook never does: men bat out of turn, a team gives up its designated
hitter, rain ends the game. After each entry of a real record, the scorebook has the last word.
"""

from datastore.record.entries import State
from datastore.record.scorebook import Scorebook, Scoresheet
from datastore.simulation.recording import Recorder
from engine.baseball import SLOTS, Position
from engine.game.live import Game
from engine.game.setup import MAX_INNINGS, POSTS


def aligned(
    recorder: Recorder, game: Game, book: Scorebook, state: State, *, is_in_play: bool
) -> Game:
    """Return the game in that state, with the book's men in the lineups and on the mound.

    If the ball `is_in_play`, the managers have made all their changes for this batter.
    """
    game = game.copy()
    if (game.state.inning, game.state.side) != (state.inning, state.side):
        game.state.state, game.state.new_inning, game.state.managed = 0, True, False
    game.state.inning, game.state.side = min(state.inning, MAX_INNINGS), state.side
    game.state.teams["runs"], game.state.over = state.score, book.is_over
    if book.is_over:
        return game
    game = _with_pitcher(recorder, game, book)
    for side, sheet in enumerate(book.sheets):
        game = _with_lineup(recorder, game, sheet, side, is_in_play and side != state.side)
    lineup = book.offense.lineup
    game.offense.up = lineup.index(state.batter) if state.batter in lineup else book.offense.up
    # A record names the automatic runner only once the half begins; until then the rule's stands.
    if state.runners or not book.is_half_new or is_in_play:
        game.state.state = 8 * state.outs + sum(1 << (base - 1) for base in state.runners)
        for base, runner in state.runners.items():
            if runner in lineup:
                game.state.on_base[base] = lineup.index(runner)
    return game


def _with_pitcher(recorder: Recorder, game: Game, book: Scorebook) -> Game:
    """A man not on the staff pitches as the pooled bullpen, or as another position player."""
    side, pitcher = 1 - book.state.side, book.defense.pitcher
    staff, roster = recorder.pitchers[side], game.setup.teams[side]
    if staff[game.pitcher] == pitcher:
        return game
    if pitcher not in staff:
        is_hitter = pitcher in recorder.hitters[side]
        staff[-1 if is_hitter else roster.pooled_bullpen] = pitcher  # position players come last
    return game.with_pitcher(staff.index(pitcher))


def _with_lineup(
    recorder: Recorder, game: Game, sheet: Scoresheet, side: int, is_fielding: bool
) -> Game:
    """Once his side `is_fielding`, a pinch hitter whom no entry placed keeps the slot's post."""
    hitters, lineup = recorder.hitters[side], sheet.lineup
    held = game.state.teams[side].slots[["hitter", "position"]].tolist()
    # The pitcher goes first, since his slot settles whose leaving calls for another pitcher.
    for slot in sorted(range(SLOTS), key=lambda slot: lineup[slot] != sheet.pitcher):
        player, (hitter, position) = lineup[slot], held[slot]
        wanted = sheet.positions[slot] if is_fielding else sheet.played[player][-1]
        if wanted >= POSTS and hitters[hitter] == player and position < POSTS:
            continue  # he has already taken the field
        is_relieved = wanted == Position.PITCHER and player != sheet.pitcher
        if (
            (hitters[hitter], position) != (player, wanted)
            and player in hitters
            and not is_relieved
        ):
            game = game.with_substitute(side, slot, hitters.index(player), wanted)
    if is_fielding:
        game.state.teams[side].has_unplaced = game.state.teams[side].needs_pitcher = False
    return game
