"""The options that begin a game at any moment of it."""

from dataclasses import dataclass
from typing import Annotated

from cyclopts import Parameter

from datastore.clubs.situation_text import (
    GAME_KEYS,
    SIDES,
    read_inning,
    used_by_team,
    with_situation,
)
from datastore.seasons.library import Library
from engine.baseball import AWAY
from engine.scenario import Scenario


@Parameter(name="*", group="Situation")
@dataclass(frozen=True)
class SituationOptions:
    inning: str | None = None
    """Begin in this half-inning: t1, b8, t10."""
    score: Annotated[str | None, Parameter(metavar="AWAY-HOME")] = None
    """The score then, visitors first, as 4-3."""
    outs: Annotated[str | None, Parameter(metavar="N")] = None
    """0, 1 or 2."""
    bases: str | None = None
    """Those occupied, as 1,3; or loaded, or none."""
    runners: str | None = None
    """Who is on each of them, by name or place in the order. Default: the last men to bat."""
    count: Annotated[str | None, Parameter(metavar="BALLS-STRIKES")] = None
    """The count on the batter, as 2-1."""
    up: str | None = None
    """The batter, by name or place in the order. Default: estimated from the inning and score."""
    pitcher: str | None = None
    """Who is on the mound. Default: the starter for six innings, then the likeliest reliever."""
    pitch_count: Annotated[str | None, Parameter(metavar="N")] = None
    """His pitches so far, with those to this batter. Default: estimated."""
    used: str | None = None
    """Relievers and men of the bench, of either team, who are out of the game, as "A;B;…"."""
    other_up: str | None = None
    """Who is due up for the team in the field."""
    other_pitcher: str | None = None
    """The pitcher of the team at bat."""
    other_pitch_count: Annotated[str | None, Parameter(metavar="N")] = None
    """His pitches so far."""

    def applied(self, library: Library, scenario: Scenario) -> Scenario:
        """The scenario, with these options typed over any situation that it has."""
        side = scenario.situation.side if scenario.situation else AWAY
        side = read_inning(self.inning)[1] if self.inning else side
        batting, fielding = SIDES[side], SIDES[1 - side]
        options: dict[str, str | None] = {key: getattr(self, key) for key in GAME_KEYS} | {
            f"{batting}_up": self.up,
            f"{batting}_pitcher": self.other_pitcher,
            f"{batting}_pitch_count": self.other_pitch_count,
            f"{fielding}_up": self.other_up,
            f"{fielding}_pitcher": self.pitcher,
            f"{fielding}_pitch_count": self.pitch_count,
        }
        typed = {key: text for key, text in options.items() if text is not None}
        if self.used is not None:
            typed |= used_by_team(library, scenario, self.used)
        return with_situation(library, scenario, typed) if typed else scenario


FIRST_PITCH = SituationOptions()
