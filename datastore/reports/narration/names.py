"""What a game's players and teams are called: as briefly as still tells them apart."""

from collections import Counter, defaultdict

from datastore.record.game import GameRecord


class Names:
    """Two men of one surname go by their full names. Copies of one man are numbered: Judge (3)."""

    def __init__(self, record: GameRecord) -> None:
        self._players = [team.players for team in record.teams]
        namesakes: dict[str, set[str]] = defaultdict(set)
        for players in self._players:
            for player in players:
                namesakes[player.short_name].add(player.name)
        self._brief = [
            _numbered([p.short_name if len(namesakes[p.short_name]) == 1 else p.name for p in team])
            for team in self._players
        ]
        codes = [team.code for team in record.teams]
        are_alike = len(set(codes)) == 1
        nicknames = [team.nickname for team in record.teams]
        self.teams = ["Visitors", "Hosts"] if are_alike else nicknames
        self.codes = ["Away", "Home"] if are_alike else codes

    def brief(self, side: int, player: int) -> str:
        return self._brief[side][player]

    def full(self, side: int, player: int) -> str:
        return self._players[side][player].name


def _numbered(names: list[str]) -> list[str]:
    copies = Counter(names)
    return [name if copies[name] == 1 else f"{name} ({at})" for at, name in enumerate(names, 1)]
