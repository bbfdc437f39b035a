"""The totals, run lines and props that a user asks to have priced."""

import re
from collections.abc import Sequence
from typing import Any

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
from datastore.reports.prices.bets import price_documents, total_document
from engine.errors import BadInputError

_PROP = re.compile(r"(.*?)\s*(?:\b(?:over|under|o|u)\s*|\s)([0-9]{0,4}\.?[0-9]{1,4})(\+?)", re.I)


class AskedBets:
    """Making one refuses whatever can be seen to be wrong before any game is played."""

    def __init__(self, total: float | None, run_line: float | None, props: Sequence[str]) -> None:
        if total is not None and total < 0:
            raise BadInputError(f"--total can't be {total:g}")
        self._total, self._props = total, list(map(_subject_and_line, props))
        self._on_every_game = [] if total is None else [Bet(Runs(), checked_line(total))]
        if run_line is not None:
            self._on_every_game.append(Bet(Margin(), -checked_line(run_line)))

    def by_game(self, games: Sequence[GameResults]) -> list[list[Bet]]:
        bets = [list(self._on_every_game) for _ in games]
        for subject, line in self._props:
            for index, count in counts_named(subject, [results.prepared for results in games]):
                is_early = isinstance(count, Runs) and count.part is not Part.WHOLE
                if is_early and not is_from_first_pitch(games[index]):
                    raise BadInputError("early innings are priced only from the first pitch")
                bets[index].append(Bet(count, line))
        return bets

    def document(self, results: GameResults, bets: list[Bet]) -> dict[str, Any]:
        """What a game's bets add to its JSON."""
        document: dict[str, Any] = {"bets": price_documents(results, bets)} if bets else {}
        if self._total is not None:
            document["total"] = total_document(results, Bet(Runs(), self._total))
        return document


def _subject_and_line(text: str) -> tuple[str, float]:
    """Read "Skenes K 6.5", "Skenes K over 6.5" or "Skenes K 7+"."""
    if not (found := _PROP.fullmatch(text.strip())):
        raise BadInputError(f'--prop ends with its line, as "Skenes K 6.5", unlike {text!r}')
    line = checked_line(float(found[2]))
    return found[1], line - 0.5 if found[3] and line.is_integer() else line
