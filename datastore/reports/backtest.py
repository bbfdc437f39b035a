"""Several seasons' trials together, as JSON and as tables."""

from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass, replace
from typing import Any

import numpy as np

from datastore.analysis.backtest.market import Market
from datastore.analysis.backtest.props import PROPS, Cases, PropScore, prop_scores
from datastore.analysis.backtest.scores import Band, Score, calibration
from datastore.analysis.backtest.standings import StandingsScore
from datastore.analysis.backtest.trial import Trial
from datastore.files.result_table import ResultTable, Style

SCORE_COLUMNS = dict.fromkeys(
    ["PA log loss", "PA SE", "Game log loss", "Game SE", "Brier", "Brier SE"], Style.PRECISE
)
CHART_WIDTH, CHART_LOW, CHART_HIGH = 31, 0.2, 0.8
MISS_SHOWN = 0.1
THIRDS = ("  least likely third", "  middle third", "  most likely third")


@dataclass(frozen=True)
class BacktestReport:
    trials: Sequence[Trial]
    market: Market | None = None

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

    def props(self) -> dict[str, tuple[PropScore, list[PropScore]]]:
        """The last model's score for each proposition, in all and by thirds."""
        seasons = [trial.props for trial in self.trials if trial.props]
        return {
            prop: prop_scores(Cases(*map(np.vstack, zip(*cases, strict=True))))
            for prop in PROPS
            if (cases := [season.cases(prop) for season in seasons])
        }

    def totals(self) -> dict[str, Any]:
        return {
            "plate_appearances": sum(trial.plate_appearances for trial in self.trials),
            "games": sum(len(trial.games) for trial in self.trials),
            "models": {model: asdict(self.score(model)) for model in self.models},
            "standings": self.standings,
        } | self._market_document()

    def _market_document(self) -> dict[str, Any]:
        if self.market is None:
            return {}
        winners = self.market.winners(self.trials, self.models[-1])
        rest = {"model": self.models[-1], "totals": self.market.overs(self.trials)}
        return {"market": asdict(winners) | rest if winners else None}

    def document(self) -> dict[str, Any]:
        return self.totals() | {
            "calibration": {model: self.calibration(model) for model in self.models},
            "props": [
                {"prop": prop} | asdict(score) | {"thirds": thirds}
                for prop, (score, thirds) in self.props().items()
            ],
            "seasons": [
                {"season": trial.season, "split": trial.split}
                | replace(self, trials=[trial]).totals()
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
            *([self._props_table()] if self.trials[0].props else []),
            *([self._market_table(self.market)] if self.market else []),
        ]

    def _props_table(self) -> ResultTable:
        columns = {"Chance of": Style.TEXT, "Cases": Style.WHOLE}
        columns |= dict.fromkeys(["Predicted", "Actual"], Style.PERCENT)
        columns[f"{-MISS_SHOWN:.0%}".ljust(CHART_WIDTH - 4) + f"{MISS_SHOWN:+.0%}"] = Style.TEXT
        rows = [
            (name, *astuple(each)[:3], _miss_line(each))
            for prop, (score, thirds) in self.props().items()
            for name, each in [(prop, score), *zip(THIRDS, thirds, strict=False)]
            if each is score or len(thirds) == len(THIRDS)
        ]
        title = f"Other chances under {self.models[-1]}: ● actual less predicted, ─ two errors"
        return ResultTable("backtest-props", title, columns, rows)

    def _market_table(self, market: Market) -> ResultTable:
        model, seasons = self.models[-1], self.trials if len(self.trials) > 1 else []
        scores = {
            "Winners": market.winners(self.trials, model),
            **{f"  in {trial.season}": market.winners([trial], model) for trial in seasons},
            "Over the total": market.overs(self.trials),
        }
        columns = {"Chance of": Style.TEXT, "Games": Style.WHOLE}
        columns |= dict.fromkeys(["Market", "Ours", "Gap", "Gap SE", "Distance"], Style.PRECISE)
        rows = [(name, *astuple(score)) for name, score in scores.items() if score]
        title = f"Brier scores of the market and {model}: a gap over 0 favours the market"
        return ResultTable("backtest-market", title, columns, rows)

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
            (
                f"{100 * band.low:.0f}–{band.high:.0%}",
                *astuple(band)[2:5],
                _chart_line(band.predicted, band.actual, band.actual_se, CHART_LOW, CHART_HIGH),
            )
            for band in self.calibration(model)
        ]
        title = f"Calibration of {model}: ● won, │ predicted, ─ two standard errors"
        return ResultTable("backtest-calibration", title, columns, rows)


def _miss_line(score: PropScore) -> str:
    return _chart_line(0, score.actual - score.predicted, score.actual_se, -MISS_SHOWN, MISS_SHOWN)


def _chart_line(predicted: float, actual: float, error: float, left: float, right: float) -> str:
    def place(share: float) -> int:
        along = (share - left) / (right - left)
        return round(min(max(along, 0), 1) * (CHART_WIDTH - 1))

    low, high = (place(predicted + errors * error) for errors in (-2, 2))
    marks = dict.fromkeys(range(low, high + 1), "─")
    marks |= {place(predicted): "│", place(actual): "●"}
    return "".join(marks.get(column, "·") for column in range(CHART_WIDTH))
