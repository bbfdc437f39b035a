"""Choosing whose card to see."""

from datastore.analysis.watch.broadcast import Broadcast
from datastore.files.result_table import Style
from engine.game.live import Game
from engine.scenario import Hitter, Pitcher
from tui.screens.picker import Picker

COLUMNS = dict.fromkeys(("Player", "Team", ""), Style.TEXT)


def players_picker(broadcast: Broadcast, game: Game) -> Picker[tuple[int, Hitter | Pitcher]]:
    """The batter, the pitcher and the runners, then everybody else. It answers with his side."""
    batting, squads = int(game.state.side), broadcast.prepared.squads
    hitters = squads[batting].hitters
    roles: dict[tuple[int, Hitter | Pitcher], str] = {
        (batting, hitters[game.batter]): "at bat",
        (1 - batting, squads[1 - batting].pitchers[game.pitcher]): "pitching",
    }
    for runner in game.runners.values():
        roles.setdefault((batting, hitters[runner]), "on base")
    for side, squad in enumerate(squads):
        for hitter in squad.hitters:
            roles.setdefault((side, hitter), hitter.position)
        for pitcher in squad.pitchers:
            roles.setdefault((side, pitcher), "P")
    name, codes = broadcast.prepared.matchups.directory.name, broadcast.names.codes
    rows = [((side, man), (name(man), codes[side], role)) for (side, man), role in roles.items()]
    return Picker.among("Whose card?", COLUMNS, rows)
