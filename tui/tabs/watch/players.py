"""The players of the game on screen: whose card to see, and their real lines."""

from rich.text import Text

from datastore.files.result_table import Style
from datastore.record.entries import State
from datastore.reports.broadcast import Broadcast
from engine.game.choices import Action, Choice
from engine.game.setup import NOBODY
from engine.scenario import Hitter, Pitcher, Player
from tui.core.themes import Ink
from tui.screens.picker import Picker
from tui.screens.real_lines import REAL_LINE, line_of
from tui.widgets.drawing import as_text

COLUMNS = dict.fromkeys(("Player", "Team", "", REAL_LINE), Style.TEXT)


def players_picker(broadcast: Broadcast, state: State) -> Picker[tuple[int, Hitter | Pitcher]]:
    """The batter, the pitcher and the runners, then everybody else. It answers with his side."""
    batting, squads, recorder = state.side, broadcast.game.prepared.squads, broadcast.game.recorder
    hitters = dict(zip(recorder.hitters[batting], squads[batting].hitters, strict=True))
    pitchers = dict(zip(recorder.pitchers[1 - batting], squads[1 - batting].pitchers, strict=True))
    roles: dict[tuple[int, Hitter | Pitcher], str] = {}
    if state.batter in hitters:
        roles[batting, hitters[state.batter]] = "at bat"
    roles[1 - batting, pitchers[state.pitcher]] = "pitching"
    for runner in hitters.keys() & state.runners.values():
        roles.setdefault((batting, hitters[runner]), "on base")
    for side, squad in enumerate(squads):
        for hitter in squad.hitters:
            roles.setdefault((side, hitter), hitter.position)
        for pitcher in squad.pitchers:
            roles.setdefault((side, pitcher), "P")
    directory, codes = broadcast.game.prepared.matchups.directory, broadcast.names.codes
    rows = [
        ((side, man), (directory.name(man), codes[side], role, line_of(directory, man)))
        for (side, man), role in roles.items()
    ]
    return Picker.among("Whose card?", COLUMNS, rows)


def line_of_move(broadcast: Broadcast, side: int, choice: Choice | None) -> Text:
    """The real line of whomever a move brings in, or else of the side's batter or pitcher."""
    game, prepared = broadcast.game.live.game, broadcast.game.prepared
    squad, coming = prepared.squads[side], choice.player if choice else NOBODY
    if side == game.state.side or (choice and choice.action == Action.FIELD):
        man: Player = squad.hitters[game.batter if coming == NOBODY else coming]
    else:
        man = squad.pitchers[game.pitcher if coming == NOBODY else coming]
    directory = prepared.matchups.directory
    line = " ".join(line_of(directory, man).split())
    return as_text(f"{directory.name(man)}: {line}" * bool(line), Ink.COOL)
