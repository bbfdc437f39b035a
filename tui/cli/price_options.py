"""The options of `game` and `slate` that ask for more prices, fantasy points or every game."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

from datastore.analysis.game.results import GameResults
from datastore.analysis.prices.bets import (
    Bet,
)
from datastore.analysis.prices.each_game import FantasyTally, each_game
from datastore.analysis.prices.scoring_table import ScoringTable, read_scoring, users_table
from datastore.files.result_table import ResultTable
from datastore.queries.bets import AskedBets
from datastore.reports.prices.each_game_file import each_game_writer
from datastore.reports.prices.fantasy import fantasy_documents, fantasy_tables
from engine.errors import BadInputError
from tui.cli.output import Output, notice, progress_bar
from tui.cli.refusals import refuse


@dataclass(frozen=True)
class Answers:
    """What the options asked for. Lists are by game."""

    bets: list[list[Bet]]
    documents: list[dict[str, Any]]  # to add to each game's JSON
    tables: list[ResultTable]
    details: list[ResultTable]


@Parameter(name="*", group="Prices")
@dataclass(frozen=True)
class PriceOptions:
    total: Annotated[float | None, Parameter(metavar="RUNS")] = None
    """Price this total, such as 7.5 or 8."""
    run_line: Annotated[float | None, Parameter(metavar="RUNS")] = None
    """Price this handicap for the home team, such as -2.5."""
    prop: Annotated[list[str] | None, Parameter(metavar="BET")] = None
    """Price an over and under, as "Skenes K 6.5", "PIT runs 3.5" or "first five 4". Give it again
    for each."""
    fantasy: bool = False
    """Show fantasy points and their range, by fantasy.toml in the data folder."""
    scoring: Annotated[Path | None, Parameter(metavar="FILE")] = None
    """Show fantasy points by this scoring table."""
    each_game: Annotated[Path | None, Parameter(metavar="FILE")] = None
    """Write every simulated game's player lines to this CSV file, gzipped if it ends in .gz."""

    def check(self, output: Output) -> None:
        """Refuse what can be seen to be wrong before any game is played."""
        self.asked_bets()
        self._scoring_table()
        if self.each_game is None:
            return
        path = self.each_game.expanduser()
        if path.exists() and not path.is_file():
            raise BadInputError(f"--each-game takes the name of a file, which {path} is not")
        if not output.overwrite and path.exists():
            raise BadInputError(f"{path} exists; choose another name or add --overwrite")

    def refuse_each_game(self, reason: str) -> None:
        refuse(reason, each_game=self.each_game, fantasy=self.fantasy, scoring=self.scoring)

    async def answers(
        self, ids: Sequence[str], games: Sequence[GameResults], threads: int | None
    ) -> Answers:
        asked = self.asked_bets()
        bets = asked.by_game(games)
        documents = list(map(asked.document, games, bets))
        points = await self._replay(ids, games, threads)
        if not points:
            return Answers(bets, documents, [], [])
        for document, players in zip(documents, points, strict=True):
            document["fantasy"] = players
        leaders, everyone = fantasy_tables([player for players in points for player in players])
        if self.scoring is None:
            notice(f"Fantasy points follow {users_table()}, which you can edit.")
        return Answers(bets, documents, [leaders], [everyone])

    def asked_bets(self) -> AskedBets:
        return AskedBets(self.total, self.run_line, self.prop or ())

    def _scoring_table(self) -> ScoringTable | None:
        return read_scoring(self.scoring) if self.fantasy or self.scoring else None

    async def _replay(
        self, ids: Sequence[str], games: Sequence[GameResults], threads: int | None
    ) -> list[list[dict[str, Any]]]:
        """Play the games again for their own lines; return each matchup's fantasy points."""
        scoring, points, write = self._scoring_table(), [], None
        if not (scoring or self.each_game):
            return []
        with ExitStack() as stack, progress_bar("Going through each game") as progress:
            if self.each_game:
                path = self.each_game.expanduser().resolve()
                write = stack.enter_context(each_game_writer(path, scoring))
            for index, (id, results) in enumerate(zip(ids, games, strict=True)):
                tally = FantasyTally(results.prepared, scoring) if scoring else None
                async for played in each_game(results.prepared, threads=threads):
                    if write:
                        write(id, results.prepared, played)
                    if tally:
                        tally.add(played)
                    done = index * results.games + played.numbers.stop
                    progress(done, len(games) * results.games)
                if tally:
                    points.append(fantasy_documents(results.prepared, tally.lines()))
        if self.each_game:
            notice(f"Wrote {self.each_game}")
        return points


NO_PRICES = PriceOptions()
