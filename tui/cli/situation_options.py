"""The options that begin a game at any moment of it."""

from dataclasses import dataclass
from typing import Annotated

from cyclopts import Parameter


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


FIRST_PITCH = SituationOptions()
