"""Who the players are, pieced together from whichever files are at hand."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import pandas as pd

from datastore.gamelog.log import conform
from datastore.gamelog.schema import PEOPLE
from datastore.sources.retrosheet.notation import UnreadableError
from engine.baseball import LEFT, RIGHT

_SUFFIX = re.compile(r" (Jr|Sr|II|III|IV)\.?$")
_BATS = {"L": "L", "R": "R", "B": "S", "S": "S"}
_THROWS = {"L": "L", "R": "R", "B": "R"}  # accounts note a switch pitcher's other hand

Facts = Mapping[str, str]


@dataclass(frozen=True, eq=False, slots=True)
class Person:
    """A row of the people table."""

    player: str
    mlbam: str
    retrosheet: str
    name: str
    short_name: str
    bats: str
    throws: str
    born: str
    hands_known: bool

    @property
    def hand(self) -> int:
        return LEFT if self.throws == "L" else RIGHT

    def side_against(self, hand: int) -> int:
        if self.bats == "S":
            return 1 - hand
        return LEFT if self.bats == "L" else RIGHT


@dataclass
class Register:
    """What each kind of file says of players, by Retrosheet id.

    The facts are any of name, first, last, bats, throws and born (as YYYYMMDD), and the ids
    mlbam, fangraphs and bbref.
    """

    id_map: dict[str, Facts] = field(default_factory=dict)
    rosters: dict[int | None, dict[str, Facts]] = field(default_factory=dict)  # by year, if named
    biographies: dict[str, Facts] = field(default_factory=dict)
    suffixed: dict[str, Facts] = field(default_factory=dict)
    remembered: dict[str, Facts] = field(default_factory=dict)

    def note_suffixes(self, names: Iterable[tuple[str, str]]) -> None:
        """Remember each "Jr." or "III", which another season's accounts may leave off."""
        for retrosheet, name in set(names):
            if _SUFFIX.search(name):
                self.suffixed[retrosheet] = {"name": name}

    def facts(self, retrosheet: str, year: int) -> list[Facts]:
        """What each file says of a player, with the most trusted file first."""
        rosters = (self.rosters.get(year, {}), self.rosters.get(None, {}))
        sources = (self.id_map, *rosters, self.biographies, self.suffixed, self.remembered)
        return [source[retrosheet] for source in sources if retrosheet in source]


class SeasonPlayers:
    """The players whom a season's accounts name."""

    def __init__(self, register: Register, year: int, names: Iterable[tuple[str, str]]) -> None:
        spellings: dict[str, list[str]] = {}
        for (retrosheet, name), _ in Counter(names).most_common():
            spellings.setdefault(retrosheet, []).append(" ".join(name.replace(",", " ").split()))
        self.people = {
            retrosheet: _person(retrosheet, spelled, register.facts(retrosheet, year))
            for retrosheet, spelled in sorted(spellings.items())
        }

    def person(self, retrosheet: str) -> Person:
        try:
            return self.people[retrosheet]
        except KeyError:
            raise UnreadableError(f"{retrosheet[:20]!r} is in no lineup") from None

    def player(self, retrosheet: str) -> str:
        return self.people[retrosheet].player if retrosheet in self.people else ""

    def table(self) -> pd.DataFrame:
        people = self.people.values()
        rows = pd.DataFrame({name: [getattr(each, name) for each in people] for name in PEOPLE})
        born = pd.to_datetime(rows["born"], format="%Y%m%d", errors="coerce")
        return conform(rows.assign(born=born).drop_duplicates("player"), PEOPLE)


def _person(retrosheet: str, spellings: list[str], facts: list[Facts]) -> Person:
    def said(key: str) -> list[str]:
        return [value for each in facts if (value := each.get(key))]

    mlbam = next(iter(said("mlbam")), "")
    bats = next((_BATS[hand] for hand in said("bats") if hand in _BATS), "")
    throws = next((_THROWS[hand] for hand in said("throws") if hand in _THROWS), "")
    listed = [_listed_name(each) for each in facts if each.get("first")]
    # Old accounts may give a substitute's last name alone.
    name = max([*spellings, *listed], key=lambda name: " " in name) or retrosheet
    suffixes = [found[0] for other in (name, *said("name")) if (found := _SUFFIX.search(other))]
    name = _with_accents(_SUFFIX.sub("", name), [*listed, *said("name")]) + "".join(suffixes[:1])
    short_name = _short_name(name, said("last"))
    born = next(iter(said("born")), "")
    return Person(
        mlbam or retrosheet, mlbam, retrosheet, name, short_name,
        bats or throws or "R", throws or "R", born, hands_known=bool(bats and throws),
    )  # fmt: skip


def _listed_name(facts: Facts) -> str:
    return f"{facts.get('first', '')} {facts.get('last', '')}".strip()


def _unaccented(text: str) -> str:
    """Strip accents letter for letter, so that indexes into composed text still hold."""
    composed = unicodedata.normalize("NFC", text)
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in composed)


def _with_accents(name: str, spellings: list[str]) -> str:
    name = unicodedata.normalize("NFC", name)
    words = re.findall(r"\w+", unicodedata.normalize("NFC", " ".join(reversed(spellings))))
    accented = {_unaccented(word): word for word in words if not word.isascii()}
    return re.sub(r"\w+", lambda word: accented.get(word[0], word[0]), name)


def _short_name(name: str, last_names: list[str]) -> str:
    """The last name with any suffix, such as "De La Cruz" or "Witt Jr."."""
    for last in last_names:
        if found := re.search(rf" (?={re.escape(_unaccented(last))})", _unaccented(name), re.I):
            return name[found.end() :]
    return re.sub(r"^\S+ (\w\. )?(?!(Jr|Sr)\.?$)", "", name)
