"""What an effect provides. Lineups, games and the backtest all apply effects through this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from datastore.clubs.directory import Directory
from datastore.clubs.squad import Squad
from datastore.models.rates.base import Model
from datastore.seasons.library import Fit, Library
from datastore.seasons.people import Person
from datastore.seasons.table import Table
from engine.arrays import Floats
from engine.game.setup import Setup
from engine.league import League
from engine.scenario import Hitter, Settings
from engine.weather import Weather

# Multipliers on chances, by [outcome] or by [platoon cell, outcome]; 1 changes nothing.
Factors = Floats | float


@dataclass(frozen=True)
class Effect:
    """One thing that changes a game, under one set of settings. Override what applies."""

    name: ClassVar[str]  # as --effects and scenario files spell it
    meaning: ClassVar[str]  # one sentence, for the settings screen
    in_lineups: ClassVar[bool] = False  # whether it also applies outside full games
    tables: ClassVar[tuple[Table, ...]] = ()  # counts that no model below has
    fits: ClassVar[tuple[Fit, ...]] = ()

    library: Library
    settings: Settings
    model: Model
    directory: Directory

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return cls.name not in settings.effects_off

    def on_league(self, league: League) -> League:
        """Return the tables by which plays unfold, as a shared object: they are slow to prepare."""
        return league

    def on_hitter(self, line: Person) -> Factors:
        """Return the factors on every plate appearance of a hitter with that season line."""
        return 1

    def on_batter(self, line: Person) -> Factors:
        """Return further factors on a hitter, in full games alone."""
        return 1

    def on_pitcher(self, line: Person, starting: bool | None) -> Factors:
        """Return the factors on every batter he faces. `starting` is None outside a full game."""
        return 1

    def on_rest(self, pitched_yesterday: bool) -> Factors:
        """Return the factors on a reliever whose last few days are known."""
        return 1

    def on_side(self, batting: int, opponent: str, fielders: Sequence[Hitter] | None) -> Factors:
        """Return [outcome] factors for a batting side. None is the opponent's usual fielders."""
        return 1

    def on_weather(self, weather: Weather) -> Factors:
        """Return [outcome] factors for both sides of a full game in that weather."""
        return 1

    def set_up(self, setup: Setup, squads: Sequence[Squad]) -> None:
        """Write into a full game's setup whatever depends on how the game stands."""
