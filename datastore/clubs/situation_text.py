"""A Situation as people write it, which is the same in options, the form and scenario files.

It maps `GAME_KEYS`, and each side's `TEAM_KEYS`, to text: {"inning": "b8", "home_up": "5"}.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from datastore.clubs.league import clubs_of
from datastore.clubs.warnings import players_of
from datastore.files.numbers import whole_number
from datastore.files.wording import quoted
from datastore.record.sides import SIDE_NAMES
from datastore.seasons.library import Library
from datastore.seasons.names import named
from datastore.seasons.people import Person
from datastore.seasons.pooling import PITCHER
from engine.baseball import AWAY, HOME
from engine.errors import BadInputError
from engine.scenario import Player, Scenario
from engine.situation import Dugout, Situation

GAME_KEYS = ("inning", "score", "outs", "bases", "runners", "count")
TEAM_KEYS = ("up", "pitcher", "pitch_count", "batters_faced", "used")
# What no longer holds once something else has been typed over.
_OUTDATED_BY = {
    "runners": ("inning", "bases", "away_up", "home_up"),
    **{f"{side}_pitch_count": (f"{side}_pitcher",) for side in SIDE_NAMES},
    **{f"{side}_batters_faced": (f"{side}_pitcher", f"{side}_pitch_count") for side in SIDE_NAMES},
}
_BASES = {"first": "1", "second": "2", "third": "3", "loaded": "123", "full": "123"}


def with_situation(library: Library, scenario: Scenario, typed: Mapping[str, str]) -> Scenario:
    """The scenario with its situation typed over. Empty text leaves a thing unsaid."""
    kept = {
        key: text
        for key, text in situation_text(library, scenario).items()
        if not typed.keys() & _OUTDATED_BY.get(key, ())
    }
    texts = {key: text.strip() for key, text in (kept | dict(typed)).items() if text.strip()}
    if not texts:
        return replace(scenario, situation=None)
    teams = [_Team(library, scenario, side) for side in (AWAY, HOME)]
    away, home = (team.dugout(texts) for team in teams)
    inning, side = read_inning(texts.get("inning", "t1"))
    runners = re.split("[,;]", texts["runners"]) if "runners" in texts else None
    situation = Situation(
        inning,
        side,
        _pair(texts.get("score", "0-0"), "the score is away-home, as 4-3"),
        whole_number(texts.get("outs", "0"), "outs", like="2"),
        _bases(texts["bases"]) if "bases" in texts else None,
        tuple(map(teams[side].slot, runners)) if runners else None,
        _pair(texts.get("count", "0-0"), "the count is balls-strikes, as 2-1"),
        (away, home),
    )
    return replace(scenario, situation=situation)


def situation_text(library: Library, scenario: Scenario) -> dict[str, str]:
    """Write what a scenario's situation says, so that it reads back the same."""
    if (situation := scenario.situation) is None:
        return {}
    bases = situation.bases
    texts = {
        "inning": f"{'tb'[situation.side]}{situation.inning}",
        "score": "{}-{}".format(*situation.score),
        "outs": str(situation.outs),
        "bases": "" if bases is None else ",".join(map(str, bases)) or "none",
        "runners": ",".join(str(slot + 1) for slot in situation.runners or ()),
        "count": "{}-{}".format(*situation.count),
    }
    for side, dugout in enumerate(situation.dugouts):
        texts |= _Team(library, scenario, side).texts(dugout)
    return {key: text for key, text in texts.items() if text}


def used_by_team(library: Library, scenario: Scenario, text: str) -> dict[str, str]:
    """Share out a list of both teams' men, as `away_used` and `home_used`."""
    teams = [_Team(library, scenario, side) for side in (AWAY, HOME)]
    for name in _names(text):
        if not any(team.men_named(name) for team in teams):
            raise BadInputError(f"{quoted(name)} is not on either team's bench or staff")
    return {
        f"{side}_used": ";".join(filter(team.men_named, _names(text)))
        for side, team in zip(SIDE_NAMES, teams, strict=True)
    }


def read_inning(text: str) -> tuple[int, int]:
    """Read "b8", "top 9th" and the like as the inning and the side at bat."""
    found = re.fullmatch(
        r"(t|top|b|bot|bottom)[\s.-]*(?:of\s+(?:the\s+)?)?([0-9]{1,4})(?:st|nd|rd|th)?",
        text.strip().lower(),
    )
    if not found:
        raise BadInputError(
            f"an inning is t or b, for top or bottom, and a number, as b8; not {quoted(text)}"
        )
    return int(found[2]), HOME if found[1].startswith("b") else AWAY


class _Team:
    """Reads and writes one team's part. A name is looked for among its own men first."""

    def __init__(self, library: Library, scenario: Scenario, side: int) -> None:
        clubs, self._side = clubs_of(library, scenario), scenario.sides[side]
        self._prefix, self._directory = (
            f"{SIDE_NAMES[side]}_",
            clubs.directory.of_team(self._side.team),
        )
        club, pitching = clubs[self._side.team], self._side.pitching
        bullpen = clubs[pitching.bullpen].on_call if pitching.bullpen else ()
        men = (*players_of(self._side), *bullpen, *club.on_call, *club.rotation)
        self._person = clubs.directory.person
        self._men = {man.id: self._person(man) for man in reversed(men)}

    def dugout(self, texts: Mapping[str, str]) -> Dugout:
        up, pitcher, pitches, batters, used = (texts.get(self._prefix + key) for key in TEAM_KEYS)
        return Dugout(
            self.slot(up) if up else None,
            self._pitcher(pitcher) if pitcher else None,
            whole_number(pitches, "a pitch count", like="85") if pitches else None,
            whole_number(batters, "batters faced", like="20") if batters else None,
            tuple(dict.fromkeys(map(self._used, _names(used or "")))),
        )

    def texts(self, dugout: Dugout) -> dict[str, str]:
        values = (
            None if dugout.up is None else dugout.up + 1,
            dugout.pitcher and self._spelling(dugout.pitcher),
            dugout.pitch_count,
            dugout.batters_faced,
            "; ".join(map(self._spelling, dugout.used)),
        )
        return {
            self._prefix + key: "" if value is None else str(value)
            for key, value in zip(TEAM_KEYS, values, strict=True)
        }

    def slot(self, text: str) -> int:
        """Read a place in the order, from 1, or the name of the man who has it."""
        if re.fullmatch("-?[0-9]{1,3}", text := text.strip()):
            return int(text) - 1
        nine = list(map(self._person, self._side.lineup))
        if found := [each for each in nine if each.id == text] or named(text, nine):
            return nine.index(_only(text, found))
        raise BadInputError(f"{quoted(text)} is not in {self._side.team}'s lineup")

    def men_named(self, text: str) -> list[Person]:
        return [self._men[text]] if text in self._men else named(text, list(self._men.values()))

    def _pitcher(self, text: str) -> str:
        found = self.men_named(text)
        if found := [man for man in found if man.pitches] or found:
            return _only(text, found).id
        is_id = self._directory.knows(Player(text))  # perhaps a position player's
        return text if is_id else self._directory.find(text, PITCHER).id

    def _used(self, text: str) -> str:
        if found := self.men_named(text):
            return _only(text, found).id
        # He may have left the team since the situation was written.
        if self._directory.knows(Player(text)) or text.isdecimal():
            return text
        raise BadInputError(f"{quoted(text)} is not on {self._side.team}'s bench or staff")

    def _spelling(self, id: str) -> str:
        man = self._men.get(id)
        is_plain = man and not man.is_pool and not re.search("[,;]", man.name)
        return man.name if man and is_plain and self.men_named(man.name) == [man] else id


def _only(text: str, found: Sequence[Person]) -> Person:
    if len(names := {man.id: man.name for man in found}) > 1:
        raise BadInputError(f"{quoted(text)} could be {' or '.join(names.values())}")
    return found[0]


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(";" if ";" in text else ",") if name.strip()]


def _pair(text: str, how: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,4})(?:\s*(?:[-–—:,]|to|and)\s*|\s+)([0-9]{1,4})", text.lower())
    if not found:
        raise BadInputError(f"{how}; not {quoted(text)}")
    return int(found[1]), int(found[2])


def _bases(text: str) -> tuple[int, ...]:
    """Read "1,3", "13", "1st and 3rd", "1-3", "loaded" or "none"."""
    digits = re.sub("|".join(_BASES), lambda word: _BASES[word[0]], text.lower())
    digits = re.sub(r"(?<=[0-9])(st|nd|rd|b)|and|none|empty|bases|[\s,;&+_-]|^0$", "", digits)
    if not re.fullmatch("[0-9]{0,9}", digits):
        raise BadInputError(f"bases are written as 1,3 or loaded or none; not {quoted(text)}")
    return tuple(map(int, digits))
