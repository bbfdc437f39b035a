"""An event file, split into the account of each game."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from datastore.gamelog.schema import Round
from datastore.sources.retrosheet.notation import UnreadableError

GAME_START = re.compile(r"^id,(?=[A-Z0-9]{3}[0-9]{9}\b)", re.MULTILINE | re.IGNORECASE)
_INFO = re.compile(r"^info,([^,\n]*),([^,\n]*)", re.MULTILINE)
_ENTRY = re.compile(r"^(?:start|sub),([^,\n]+),(.*?),[01],[0-9]+,[0-9]+", re.MULTILINE)

# A "playoff" is a tie-breaker, which counts in the standings.
_REGULAR_SEASON = ("regular", "playoff")
# Each round's game type and, since old files have none, how its files' names end.
_ROUNDS = {
    Round.WILD_CARD: ("wildcard", r"[AN]LW[C0-9]"),
    Round.DIVISION_SERIES: ("divisionseries", r"[AN]LD[0-9EW]"),
    Round.CHAMPIONSHIP_SERIES: ("lcs", r"[AN]LCS"),
    Round.WORLD_SERIES: ("worldseries", r"WS"),
}


@dataclass(frozen=True)
class Account:
    """One game's records, as text until they are needed."""

    file: str
    first_line: int
    text: str

    @property
    def game(self) -> str:
        """Retrosheet's id: the home team, the date, and 0 or the doubleheader's game number."""
        return self.text[3:15].upper()

    @property
    def year(self) -> int:
        return int(self.game[3:7])

    @property
    def day(self) -> date:
        try:
            return date(self.year, int(self.game[7:9]), int(self.game[9:11]))
        except ValueError:
            raise UnreadableError(f"the id {self.game} holds no date") from None

    @cached_property
    def info(self) -> dict[str, str]:
        return {key.strip().lower(): value.strip() for key, value in _INFO.findall(self.text)}

    def says(self, key: str) -> bool:
        return self.info.get(key, "").lower() == "true"

    @property
    def regular_season(self) -> bool:
        """Whether the game counts. Old files have no game type, but put the others in `.EVE`."""
        usual = "other" if ".EVE" in self.file[-7:].upper() else "regular"
        return self.info.get("gametype", usual).lower() in _REGULAR_SEASON

    @property
    def round(self) -> str:
        """The round of a postseason game, and "" for any other."""
        given = self.info.get("gametype", "").lower()
        for name, (game_type, ending) in _ROUNDS.items():
            if given == game_type if given else re.search(rf"{ending}\.EVE", self.file, re.I):
                return name.value
        return ""

    def names(self) -> list[tuple[str, str]]:
        """The id and name of each player, as often as he is entered."""
        return _ENTRY.findall(self.text)

    def records(self) -> Iterator[tuple[int, list[str]]]:
        """Each line's number and fields."""
        for number, line in enumerate(self.text.split("\n"), self.first_line):
            if line:
                yield number, line.split(",")


def tidied(text: str) -> str:
    """Remove padding and quotes, which only names and comments have."""
    lines = text.replace('"', "").splitlines()
    return "\n".join(
        (",".join(map(str.strip, line.split(","))) if " " in line else line).strip(",\t")
        for line in lines
    )


def split_games(file: str, text: str) -> Iterator[Account]:
    text = tidied(text)
    starts = [found.start() for found in GAME_START.finditer(text)]
    line, counted = 1, 0
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        line += text.count("\n", counted, start)
        counted = start
        yield Account(file, line, text[start:end])
