"""Several seasons' trials together, as JSON and as tables."""

from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass
from typing import Any

import numpy as np

from datastore.analysis.backtest.scores import Band, Score, calibration
from datastore.analysis.backtest.standings import StandingsScore
from datastore.analysis.backtest.trial import Trial
from datastore.files.result_table import ResultTable, Style

SCORE_COLUMNS = dict.fromkeys(
    ["PA log loss", "PA SE", "Game log loss", "Game SE", "Brier", "Brier SE"], Style.PRECISE
)
CHART_WIDTH, CHART_LOW, CHART_HIGH = 31, 0.2, 0.8


@dataclass(frozen=True)
class BacktestReport:
    trials: Sequence[Trial]

    @property
    def models(self) -> list[str]:
        return list(self.trials[0].home_chances)

    @property
    def best(self) -> str:
        return min(self.models, key=lambda model: self.score(model).pa_log_loss)

    def score(self, model: str) -> Score:
        return Score.mean([trial.score(model) for trial in self.trials])

    def calibration(self, model: str) -> list[Band]:
        chances = np.concatenate([trial.home_chances[model] for trial in self.trials])
        return calibration(chances, np.concatenate([trial.home_won for trial in self.trials]))

    @property
    def standings(self) -> StandingsScore | None:
        finishes = [finish for trial in self.trials for finish in trial.finishes]
        return StandingsScore.of(finishes) if finishes else None

    def totals(self) -> dict[str, Any]:
        return {
            "plate_appearances": sum(trial.plate_appearances for trial in self.trials),
            "games": sum(len(trial.games) for trial in self.trials),
            "models": {model: asdict(self.score(model)) for model in self.models},
            "standings": self.standings,
        }

    def document(self) -> dict[str, Any]:
        return self.totals() | {
            "calibration": {model: self.calibration(model) for model in self.models},
            "seasons": [
                {"season": trial.season, "split": trial.split} | BacktestReport([trial]).totals()
                for trial in self.trials
            ],
        }

    def tables(self) -> list[ResultTable]:
        columns = {"Model": Style.TEXT} | SCORE_COLUMNS
        means = [[model, *astuple(self.score(model))] for model in self.models]
        seasons = [
            [str(trial.season), model, *astuple(trial.score(model))]
            for trial in self.trials
            for model in self.models
        ]
        by_season = ResultTable(
            "backtest-seasons", "By season", {"Season": Style.TEXT} | columns, seasons
        )
        return [
            ResultTable("backtest", "Scores (lower is better)", columns, means),
            *[by_season] * (len(self.trials) > 1),
            self._calibration_table(self.best),
            *([self._standings_table(self.standings)] if self.standings else []),
        ]

    def _standings_table(self, score: StandingsScore) -> ResultTable:
        columns = {"Teams": Style.WHOLE, "In range %": Style.PERCENT, "Error in wins": Style.TENTHS}
        title = f"Standings under {self.models[-1]}: 80% of real win totals should be in range"
        return ResultTable(
            "backtest-standings", title, columns | {"Playoff Brier": Style.RATE}, [astuple(score)]
        )

    def predictions(self) -> ResultTable:
        """Every game, with each model's chance for the home team."""
        columns = dict.fromkeys(["Game", "Date", "Away", "Home"], Style.TEXT)
        columns |= dict.fromkeys(["Away runs", "Home runs"], Style.WHOLE)
        columns |= dict.fromkeys(self.models, Style.PERCENT)
        rows = [
            [game.game, str(game.date), game.away, game.home, game.away_runs, game.home_runs, *each]
            for trial in self.trials
            for game, *each in zip(trial.games, *trial.home_chances.values(), strict=True)
        ]
        return ResultTable("backtest-games", "Predictions", columns, rows)

    def _calibration_table(self, model: str) -> ResultTable:
        columns = {"Home chance": Style.TEXT, "Games": Style.WHOLE}
        columns |= dict.fromkeys(["Predicted", "Won"], Style.PERCENT)
        columns[f"{CHART_LOW:.0%}".ljust(CHART_WIDTH - 3) + f"{CHART_HIGH:.0%}"] = Style.TEXT
        rows = [
            (f"{100 * band.low:.0f}–{band.high:.0%}", *astuple(band)[2:5], _chart_line(band))
            for band in self.calibration(model)
        ]
        title = f"Calibration of {model}: ● won, │ predicted, ─ two standard errors"
        return ResultTable("backtest-calibration", title, columns, rows)


def _chart_line(band: Band) -> str:
    def place(share: float) -> int:
        along = (share - CHART_LOW) / (CHART_HIGH - CHART_LOW)
        return round(min(max(along, 0), 1) * (CHART_WIDTH - 1))

    low, high = (place(band.predicted + errors * band.actual_se) for errors in (-2, 2))
    marks = dict.fromkeys(range(low, high + 1), "─")
    marks |= {place(band.predicted): "│", place(band.actual): "●"}
    return "".join(marks.get(column, "·") for column in range(CHART_WIDTH))
