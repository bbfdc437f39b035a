"""The options of `game` and `slate` that ask for more prices, fantasy points or every game."""

import re
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

from datastore.analysis.game.results import GameResults
from datastore.analysis.prices.bet_text import counts_named
from datastore.analysis.prices.bets import (
    Bet,
    Margin,
    Part,
    Runs,
    checked_line,
    is_from_first_pitch,
)
from datastore.analysis.prices.each_game import FantasyTally, each_game
from datastore.analysis.prices.scoring_table import ScoringTable, read_scoring, users_table
from datastore.files.result_table import ResultTable
from datastore.reports.prices.bets import price_documents, total_document
from datastore.reports.prices.each_game_file import each_game_writer
from datastore.reports.prices.fantasy import fantasy_documents, fantasy_tables
from engine.errors import BadInputError
from tui.cli.output import Output, notice, progress_bar
from tui.cli.refusals import refuse

_PROP = re.compile(r"(.*?)\s*(?:\b(?:over|under|o|u)\s*|\s)([0-9]{0,4}\.?[0-9]{1,4})(\+?)", re.I)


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
        self._game_bets()
        self._scoring_table()
        for text in self.prop or ():
            _subject_and_line(text)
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
        bets = self._bets(games)
        documents: list[dict[str, Any]] = [{} for _ in games]
        for document, results, asked in zip(documents, games, bets, strict=True):
            if asked:
                document["bets"] = price_documents(results, asked)
            if self.total is not None:
                document["total"] = total_document(results, Bet(Runs(), self.total))
        points = await self._replay(ids, games, threads)
        if not points:
            return Answers(bets, documents, [], [])
        for document, players in zip(documents, points, strict=True):
            document["fantasy"] = players
        leaders, everyone = fantasy_tables([player for players in points for player in players])
        if self.scoring is None:
            notice(f"Fantasy points follow {users_table()}, which you can edit.")
        return Answers(bets, documents, [leaders], [everyone])

    def _game_bets(self) -> list[Bet]:
        if self.total is not None and self.total < 0:
            raise BadInputError(f"--total can't be {self.total:g}")
        bets = [] if self.total is None else [Bet(Runs(), checked_line(self.total))]
        if self.run_line is not None:
            bets.append(Bet(Margin(), -checked_line(self.run_line)))
        return bets

    def _bets(self, games: Sequence[GameResults]) -> list[list[Bet]]:
        bets = [self._game_bets() for _ in games]
        for subject, line in map(_subject_and_line, self.prop or ()):
            for index, count in counts_named(subject, [results.prepared for results in games]):
                is_early = isinstance(count, Runs) and count.part is not Part.WHOLE
                if is_early and not is_from_first_pitch(games[index]):
                    raise BadInputError("early innings are priced only from the first pitch")
                bets[index].append(Bet(count, line))
        return bets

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


def _subject_and_line(text: str) -> tuple[str, float]:
    """Read "Skenes K 6.5", "Skenes K over 6.5" or "Skenes K 7+"."""
    if not (found := _PROP.fullmatch(text.strip())):
        raise BadInputError(f'--prop ends with its line, as "Skenes K 6.5", unlike {text!r}')
    line = checked_line(float(found[2]))
    return found[1], line - 0.5 if found[3] and line.is_integer() else line


NO_PRICES = PriceOptions()
