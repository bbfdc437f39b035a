"""One season's backtest: fit on what came before a day, and predict what came after."""

import gc
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial

import numpy as np
import pandas as pd

from datastore.analysis.backtest.games import (
    debuts_in,
    league_home_wins,
    lineup_cards,
    scenarios_of,
)
from datastore.analysis.backtest.past import Past, earlier_seasons
from datastore.analysis.backtest.plate_appearances import (
    league_chances,
    model_chances,
    plate_appearances_of,
)
from datastore.analysis.backtest.props import PropCounts, Props, what_happened
from datastore.analysis.backtest.scores import Score
from datastore.analysis.backtest.standings import Finish, finishes_of
from datastore.analysis.game.win_chances import play_each
from datastore.clubs.real_games import RealGame, real_games
from datastore.models.rates.catalogue import BUILT_IN, LEAGUE, check_model
from datastore.seasons.library import Library
from datastore.seasons.season import ENOUGH_GAMES
from engine.arrays import Bools, Floats
from engine.background import Progress, no_progress
from engine.errors import BadInputError
from engine.scenario import Settings

DEFAULT_SPLIT = (6, 26)
DEFAULT_GAMES = 5_000  # sampling noise then adds .00005 to a Brier score
REFIT_DAYS = 7


@dataclass(frozen=True, eq=False)
class Trial:
    season: int
    split: date
    games: list[RealGame]
    outcome_chances: dict[str, Floats]  # by model: [plate appearance], for what happened
    home_chances: dict[str, Floats]  # by model: [game]
    finishes: list[Finish]  # under the last model; none if the season is under way
    props: Props | None  # under the last model

    @property
    def plate_appearances(self) -> int:
        return len(self.outcome_chances[LEAGUE])

    @property
    def home_won(self) -> Bools:
        return np.array([game.home_runs > game.away_runs for game in self.games])

    def score(self, model: str) -> Score:
        return Score.of(self.outcome_chances[model], self.home_chances[model], self.home_won)


class Backtest:
    """Checks its inputs when made, so that a mistake is told before the long work starts."""

    def __init__(
        self, library: Library, settings: Settings, models: Sequence[str], split: date | None = None
    ) -> None:
        self.library, self.settings = library, settings
        checked = (check_model(library, name) for name in models if name != LEAGUE)
        self.models = list(dict.fromkeys(checked))
        self.split = split or date(settings.season, *DEFAULT_SPLIT)
        library.check_log(settings.season)
        played = real_games(library.season(settings.season)).values()
        # A tie has no winner to predict.
        decided = [game for game in played if game.home_runs != game.away_runs]
        self.games = [game for game in decided if game.date >= self.split]
        self._check_split(decided)

    def notices(self) -> list[str]:
        """What the fit draws on."""
        year = self.settings.season
        earlier = sorted(earlier_seasons(self.library, year))
        logged = [each for each in earlier if self.library.has_log(each)]
        lines = [f"{year}: fitting on the games before {self.split}" + _also("the tables", earlier)]
        if lacking := [each for each in earlier if each not in logged]:
            lines.append(
                f"{year}: hook and manager learn from those games{_also('the logs', logged)}"
                f" `benchcoach sync {lacking[-1]} --source retrosheet` would add another season."
            )
        return lines + [
            f"{name} is scored as imported; it is a fair test only if made before {self.split}."
            for name in self.models
            if name not in BUILT_IN
        ]

    async def run(
        self, *, rolling: bool = False, threads: int | None = None, progress: Progress = no_progress
    ) -> Trial:
        year, periods = self.settings.season, self._periods(rolling)
        outcomes: dict[str, list[Floats]] = {name: [] for name in (LEAGUE, *self.models)}
        winners: dict[str, list[Floats]] = {name: [] for name in outcomes}
        finishes: list[Finish] = []
        counts = PropCounts(len(self.games))
        done, total = 0, len(self.games) * len(self.models)

        def report(more: int, _: int) -> None:
            progress(done + more, total)

        async def predict(past: Past, games: list[RealGame]) -> None:
            nonlocal done
            these = plays[plays["game"].isin([game.game for game in games])]
            for name, chances in self._outcome_chances(past, these.reset_index(drop=True)):
                outcomes[name].append(chances)
            winners[LEAGUE].append(league_home_wins(past, len(games)))
            cards = lineup_cards(past, self.library.season(year), debuts)
            scenarios = scenarios_of(past, cards, games, self.settings)
            first = self.games.index(games[0])
            for name in self.models:
                played = await play_each(
                    past.library,
                    [scenario.with_settings(model=name) for scenario in scenarios],
                    range(first, len(self.games)),
                    count=partial(counts.add, first) if name == self.models[-1] else None,
                    threads=threads,
                    progress=report,
                )
                winners[name].append(played.home_win)
                done += len(games)
            if self.models and games[0] is self.games[0]:
                settings = replace(self.settings, model=self.models[-1])
                finishes.extend(
                    await finishes_of(
                        past, self.library.season(year), settings, self.split, threads
                    )
                )

        # A whole log takes more memory than all the rest, so it is read afresh and not kept.
        log = self.library.log(year)
        plays, debuts = plate_appearances_of(log), debuts_in(log)
        happened = what_happened(log, self.library.season(year), self.games)
        del log
        slow = None
        for day, games in periods:
            gc.collect()  # the last period's tables refer to each other
            past = Past(self.library, self.library.log(year), day, slow)
            await predict(past, games)
            slow = past.slow
            del past
        chances, props = (_joined(outcomes), _joined(winners)), Props(counts, happened)
        return Trial(
            year, self.split, self.games, *chances, finishes, props if self.models else None
        )

    def _periods(self, rolling: bool) -> list[tuple[date, list[RealGame]]]:
        """Each day on which the players are measured again, with the games predicted from it."""
        periods: dict[date, list[RealGame]] = {}
        for game in self.games:
            weeks = (game.date - self.split).days // REFIT_DAYS if rolling else 0
            periods.setdefault(self.split + timedelta(weeks * REFIT_DAYS), []).append(game)
        return list(periods.items())

    def _outcome_chances(self, past: Past, plays: pd.DataFrame) -> Iterator[tuple[str, Floats]]:
        happened = np.arange(len(plays)), plays["event"].to_numpy()
        yield LEAGUE, league_chances(past, plays)[happened]
        for name in self.models:
            yield name, model_chances(past, replace(self.settings, model=name), plays)[happened]

    def _check_split(self, games: list[RealGame]) -> None:
        year, before = self.settings.season, games[: len(games) - len(self.games)]
        if not self.games:
            raise BadInputError(
                f"{year} has no games from {self.split} on; give an earlier --split"
            )
        waiting = _teams(self.games) - _teams(before)
        if waiting:
            raise BadInputError(
                f"{min(waiting)} had not played by {self.split}; give a later --split"
            )
        if len(before) < ENOUGH_GAMES and not earlier_seasons(self.library, year):
            raise BadInputError(
                f"{len(before)} games before {self.split} are too few to fit on; give a later "
                f"--split, or get the season before with `benchcoach sync {year - 1}`"
            )


def _teams(games: list[RealGame]) -> set[str]:
    return {team for game in games for team in (game.away, game.home)}


def _also(what: str, years: list[int]) -> str:
    return f" and {what} of {', '.join(map(str, years))}." if years else " alone."


def _joined(periods: dict[str, list[Floats]]) -> dict[str, Floats]:
    return {name: np.concatenate(chances) for name, chances in periods.items()}
