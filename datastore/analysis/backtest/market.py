"""Scores a backtest against a betting market's lines, which no prediction ever sees."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from datastore.analysis.backtest.trial import Backtest, Trial
from datastore.analysis.prices.bet_text import part_and_subject
from datastore.analysis.prices.bets import Part
from datastore.analysis.prices.lines import LinesFile
from datastore.analysis.prices.matching import GameFinder, ListedGame
from datastore.clubs.real_games import real_games
from datastore.seasons.library import Library
from engine.errors import BadInputError

Comparison = tuple[float, float, bool]  # our chance, the market's, and whether it happened


@dataclass(frozen=True)
class MarketScore:
    games: int
    brier: float  # the market's
    model_brier: float
    gap: float  # ours less the market's
    gap_se: float
    distance: float  # the root mean square of the difference between the two chances

    @classmethod
    def of(cls, games: Sequence[Comparison]) -> Self | None:
        if not games:
            return None
        ours, theirs, happened = np.transpose(games)
        our_loss, their_loss = (ours - happened) ** 2, (theirs - happened) ** 2
        gaps = our_loss - their_loss
        figures = their_loss.mean(), our_loss.mean(), gaps.mean(), gaps.std() / np.sqrt(len(gaps))
        distance = np.sqrt(np.mean((ours - theirs) ** 2))
        return cls(len(games), *map(float, (*figures, distance)))


@dataclass(frozen=True)
class Market:
    """What the books said, by game. Of several lines on one game, the middle one counts."""

    home_chances: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    totals: dict[str, list[tuple[float, float]]] = field(default_factory=lambda: defaultdict(list))

    @classmethod
    def of(cls, library: Library, file: LinesFile, backtests: Sequence[Backtest]) -> Self:
        """Find the file's games. It notes any line of a predicted day whose game is not found."""
        splits = {each.settings.season: each.split for each in backtests}
        games = [game for year in splits for game in real_games(library.season(year)).values()]
        finder, market = GameFinder(library, list(map(ListedGame.of, games))), cls()
        for line in file.lines:
            is_predicted = not line.day or line.day >= splits.get(line.day.year, line.day.max)
            if not is_predicted or part_and_subject(line.subject) != (Part.WHOLE, ""):
                continue
            with file.passing_over(line.number):
                game = games[finder.find(line)].game
                if line.moneyline and line.moneyline.chance:
                    market.home_chances[game].append(line.moneyline.chance)
                # A total without odds is even money. A quarter line has no plain winner.
                if line.total and line.total[0] % 0.5 == 0:
                    market.totals[game].append((line.total[0], line.total[1].chance or 0.5))
        if not any(game.game in market.home_chances for each in backtests for game in each.games):
            days = ", ".join(map(str, splits.values()))
            why = "".join(f". {notice}" for notice in file.notices()[:1])
            raise BadInputError(f"{file.name} has no moneyline for the games from {days} on{why}")
        return market

    def winners(self, trials: Sequence[Trial], model: str) -> MarketScore | None:
        return MarketScore.of(
            [
                (ours, float(np.median(self.home_chances[game.game])), won)
                for trial in trials
                for game, ours, won in zip(
                    trial.games, trial.home_chances[model], trial.home_won, strict=True
                )
                if game.game in self.home_chances
            ]
        )

    def overs(self, trials: Sequence[Trial]) -> MarketScore | None:
        """The last model's chances of going over the market's totals, leaving out pushes."""
        games = []
        for trial in trials:
            counted = (
                zip(trial.games, trial.props.counts.totals, strict=True) if trial.props else ()
            )
            for game, totals in counted:
                if not (quoted := sorted(self.totals.get(game.game, ()))):
                    continue
                (line, theirs), runs = quoted[len(quoted) // 2], np.arange(len(totals))
                over, under = totals[runs > line].sum(), totals[runs < line].sum()
                if (real := game.away_runs + game.home_runs) != line:
                    games.append(((over + 0.5) / (over + under + 1), theirs, real > line))
        return MarketScore.of(games)
