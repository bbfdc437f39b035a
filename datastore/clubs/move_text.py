"""Roster moves as people write them: "Judge=SEA", or a file with one on each line."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from datastore.clubs.directory import ANYONE
from datastore.clubs.league import Clubs
from datastore.clubs.moves import brought_back, merged
from datastore.clubs.team_years import find_club, typed_year
from datastore.files.text import reading_text
from datastore.seasons.lookup import find_team
from datastore.seasons.names import fold
from engine.errors import BadInputError
from engine.scenario import MAX_MOVES, MLB, Player, RosterMove, split_year

MAX_FILE_BYTES, MAX_LINE = 200_000, 300
OUT, BACK = "out", "back"
_WORDS = dict.fromkeys(
    ("out", "il", "dl", "injured", "hurt", "released", "retired", "fa", "free agent"), OUT
) | dict.fromkeys(("back", "in", "healthy"), BACK)
# Tried in this order, so that the comma of "Judge, Aaron = SEA" stays in the name.
_SEPARATORS = (r"[-=]+>|→|=", r"\t", r"[;|]", r"\s(?:to|is)\s(?:the\s)?", r"\s[-–—]\s|:", ",")
_HEADINGS = {
    "player": ("player", "name", "player name"),
    "team": ("to", "new team", "to team", "destination", "move", "team"),
}
_EXAMPLE = 'write "Judge=SEA", "Judge=out" or "Judge=back"'


class MoveReader:
    """Adds written moves to a scenario's. `teams` are those playing, whose years names may omit."""

    def __init__(self, clubs: Clubs, teams: Sequence[str] = ()) -> None:
        self._clubs, self._teams = clubs, teams
        self.moves = clubs.moves

    def read(self, text: str) -> None:
        """Add one move."""
        if len(text) > MAX_LINE:
            raise BadInputError(f"a move can be at most {MAX_LINE} characters")
        self.add(*self._parts(text))

    def read_file(self, path: Path) -> None:
        with reading_text(path.expanduser(), MAX_FILE_BYTES, "a file of moves") as text:
            self._read_lines(text)

    def add(self, name: str, destination: str) -> None:
        self.add_player(self._player(name), destination)

    def add_player(self, player: Player, destination: str) -> None:
        word = _WORDS.get(fold(destination))
        if word == BACK:
            self.moves = merged(brought_back(self._clubs, self.moves, player))
        else:
            team = None if word else self._team(destination)
            self.moves = merged([*self.moves, RosterMove(player, team)])

    def _read_lines(self, text: str) -> None:
        lines = list(_lines(text))
        if len(lines) > MAX_MOVES:
            raise BadInputError(f"a scenario can have at most {MAX_MOVES:,} moves")
        header = next((place for place, (_, line) in enumerate(lines) if _columns(line)), None)
        columns = None if header is None else _columns(lines[header][1])
        while header is None and len(lines) > 1 and self._is_title(lines[0][1]):
            del lines[0]
        lines = lines if header is None else lines[header + 1 :]
        if not lines:
            raise BadInputError(f"it holds no move; {_EXAMPLE} on each line")
        for number, line in lines:
            try:
                self.add(*_cells(line, *columns)) if columns else self.read(line)
            except BadInputError as error:
                raise BadInputError(f"line {number}: {error}") from error

    def _parts(self, text: str) -> tuple[str, str]:
        """The player and where he goes. Without a separator, that is the last few words."""
        for separator in _SEPARATORS:
            parts = [
                each.strip(" \"'“”") for each in re.split(separator, text, flags=re.IGNORECASE)
            ]
            if len(parts := list(filter(None, parts))) > 1:
                return (", " if separator == "," else " ").join(parts[:-1]), parts[-1]
        words = text.split()
        for cut in range(1, len(words)):
            if self._is_destination(destination := " ".join(words[cut:])):
                return " ".join(words[:cut]), destination
        raise BadInputError(f"{text.strip()!r} is not a move; {_EXAMPLE}")

    def _is_title(self, line: str) -> bool:
        """Whether a line above the moves neither begins with a player nor ends with a team."""
        with suppress(BadInputError):
            if "=" in line or self._is_destination(self._parts(line)[1]):
                return False
        words = re.split(r"[\s,;:|]+", line)
        for count in (1, 2, 3):
            with suppress(BadInputError):
                return not self._player(" ".join(words[:count]))
        return True

    def _is_destination(self, text: str) -> bool:
        with suppress(BadInputError):
            return fold(text) in _WORDS or bool(self._team(text))
        return False

    def _player(self, name: str) -> Player:
        directory = self._clubs.directory
        person = directory.find(name, ANYONE)
        return Player(person.id, directory.other_season(person))

    def _team(self, text: str) -> str:
        """A team without a year is the one of that name that is playing, if one is."""
        clubs, (name, year) = self._clubs, typed_year(text)
        playing = [] if year else [each for each in self._teams if self._is_called(each, name)]
        if len(set(map(clubs.team_year, playing))) > 1:
            raise BadInputError(f"{text!r} could be {' or '.join(playing)}; give one of those")
        team = find_club(clubs.library, playing[0] if playing else text, clubs.settings.season)
        if split_year(team)[0] == MLB:
            raise BadInputError(f"MLB has no roster to join; {_EXAMPLE}")
        return team

    def _is_called(self, team: str, name: str) -> bool:
        code, year = self._clubs.team_year(team)
        with suppress(BadInputError):
            return find_team(self._clubs.library.season(year), name) == code
        return False


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines that say something, without comments, bullets or a list's numbers."""
    for number, line in enumerate(text.splitlines(), 1):
        line = re.sub(r"^\s*([-*•]|[0-9]{1,3}[.)])\s+|\s*#.*", "", line[: MAX_LINE + 1])
        if re.search(r"\w", line):
            yield number, line.strip(" ").rstrip(".")


def _columns(line: str) -> tuple[str, int, int] | None:
    """If this is a table's header: its separator, and the columns of the player and his team."""
    separator = max(",;\t|=", key=line.count)
    headings = [fold(cell) for cell in line.split(separator)]
    player, team = (_first(names, headings) for names in _HEADINGS.values())
    return None if player is None or team is None else (separator, player, team)


def _first(names: Iterable[str], headings: list[str]) -> int | None:
    return next((headings.index(name) for name in names if name in headings), None)


def _cells(line: str, separator: str, player: int, team: int) -> tuple[str, str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    if len(cells) <= max(player, team) or not cells[team].strip():
        raise BadInputError(f"{line!r} names no team; {_EXAMPLE}")
    if not cells[player].strip():
        raise BadInputError(f"{line!r} names no player; {_EXAMPLE}")
    return cells[player].strip(), cells[team].strip()
