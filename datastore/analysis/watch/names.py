"""What a game's players and teams are called: as briefly as still tells them apart."""

from collections import Counter, defaultdict

from datastore.seasons.people import team_names
from datastore.simulation.prepared_game import PreparedGame
from engine.baseball import POSITION_NAMES, SLOTS, Position
from engine.game.live import Game
from engine.game.setup import NOBODY
from engine.scenario import Player


class Names:
    """Two men of one surname go by their full names. Copies of one man are numbered: Judge (3)."""

    def __init__(self, prepared: PreparedGame) -> None:
        self._squads, self._directory = prepared.squads, prepared.matchups.directory
        self._namesakes: dict[str, set[str]] = defaultdict(set)
        for squad in self._squads:
            for player in (*squad.hitters, *squad.pitchers):
                self._namesakes[self._short(player)].add(self._directory.name(player))
        self._hitters = [_numbered([*map(self._brief, squad.hitters)]) for squad in self._squads]
        self._pitchers = [
            _numbered(
                [
                    name if self._is_pool(pitcher) else self._brief(pitcher)
                    for pitcher, name in zip(squad.pitchers, squad.pitcher_names, strict=True)
                ]
            )
            for squad in self._squads
        ]
        codes = [squad.team for squad in self._squads]
        nicknames = team_names(prepared.matchups.season)
        are_alike = len(set(codes)) == 1
        self.teams = ["Visitors", "Hosts"] if are_alike else [nicknames[code] for code in codes]
        self.codes = ["Away", "Home"] if are_alike else codes

    def pitcher(self, side: int, index: int) -> str:
        return self._pitchers[side][index]

    def hitter(self, game: Game, side: int, index: int) -> str:
        """A reliever who has to bat does so under his own name."""
        squad = self._squads[side]
        if squad.pitchers_slot != NOBODY and index == len(squad.hitters) - 1:
            return self.pitcher(side, game.state.teams[side].pitcher)
        return self._hitters[side][index]

    def fielder(self, game: Game, position: Position) -> str | None:
        """None unless the lineup has just one man there. A substitute takes the place he finds."""
        side = 1 - int(game.state.side)
        hitters = self._squads[side].hitters
        there = [at for at in range(SLOTS) if hitters[at].position == POSITION_NAMES[position]]
        if len(there) != 1 or position == Position.PITCHER:
            return None
        index = game.defense.slots[there[0]].hitter
        return None if self._is_pool(hitters[index]) else self._hitters[side][index]

    def _is_pool(self, player: Player) -> bool:
        return self._directory.person(player).is_pool

    def _short(self, player: Player) -> str:
        return self._directory.name(player, short=True)

    def _brief(self, player: Player) -> str:
        short = self._short(player)
        return short if len(self._namesakes[short]) == 1 else self._directory.name(player)


def _numbered(names: list[str]) -> list[str]:
    copies = Counter(names)
    return [name if copies[name] == 1 else f"{name} ({at})" for at, name in enumerate(names, 1)]
