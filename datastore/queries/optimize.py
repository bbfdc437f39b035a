"""The best batting order, and if asked the best nine and their contact–power settings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from datastore.analysis.optimizer.check import Check, check_orders
from datastore.analysis.optimizer.nine import WhoPlays, who_plays
from datastore.analysis.optimizer.order import OrderResults, PricedLineup, best_order
from datastore.analysis.optimizer.power import Curve, best_settings, power_curve
from datastore.clubs.directory import Directory
from datastore.files.result_table import ResultTable
from datastore.queries.caller import Answer, Caller
from datastore.queries.matchup import heading
from datastore.queries.settings import (
    from_first_pitch,
)
from datastore.reports import optimizer as tables
from datastore.reports.optimizer import what_counts
from engine.baseball import SLOTS
from engine.errors import BadInputError
from engine.scenario import Scenario


async def optimize(
    caller: Caller,
    scenario: Scenario,
    *,
    lock: Sequence[int | str],
    max_lefties: int | None,
    best_nine: bool,
    power: Literal["keep-average", "free"] | None,
    check_games: int | None,
) -> Answer:
    """The best few orders each play `check_games` full games, unless that is None."""
    library, scenario = caller.library, _locked(from_first_pitch(caller, scenario), lock)
    if max_lefties is not None:
        scenario = replace(scenario, max_lefties=max_lefties)
    report = _Report(Directory.of(library, scenario.settings), scenario, heading(library, scenario))
    with caller.progress_bar("Searching") as progress:
        search: dict[str, Any] = {"threads": caller.threads, "progress": progress}
        results = await best_order(library, scenario, **search)
        report.add_order(results)
        if check_games is not None:
            report.add_check(
                results, await check_orders(library, scenario, results, check_games, **search)
            )
        if best_nine:
            report.add_nine(await who_plays(library, scenario, **search))
        if power:
            best = await best_settings(library, scenario, keep_average=power != "free", **search)
            report.add_power(power_curve(library, scenario), best)
    return Answer(report.document, report.tables, heading=report.words)


def _locked(scenario: Scenario, given: Sequence[int | str]) -> Scenario:
    slots = " ".join(map(str, given)).replace(",", " ").split()
    if wrong := [slot for slot in slots if slot not in map(str, range(1, SLOTS + 1))]:
        raise BadInputError(f"--lock takes a slot from 1 to {SLOTS}, not {wrong[0]}")
    lineup = tuple(
        replace(hitter, locked=hitter.locked or str(slot) in slots)
        for slot, hitter in enumerate(scenario.offense.lineup, 1)
    )
    return scenario.with_offense(replace(scenario.offense, lineup=lineup))


@dataclass
class _Report:
    directory: Directory
    scenario: Scenario
    words: list[str]
    tables: list[ResultTable] = field(default_factory=list)
    document: dict[str, Any] = field(default_factory=dict)

    def add_order(self, results: OrderResults) -> None:
        self.words += ["", *tables.verdict(results)]
        self.tables += tables.order_tables(self.directory, results)
        self.document |= {
            "season": self.scenario.settings.season,
            "model": self.scenario.settings.model,
            "orders_searched": results.orders_searched,
            "current": self._choice(results.current)
            | {"rank": results.rank, "allowed": results.current_allowed},
            "best": self._choice(results.best),
            "worst": self._choice(results.worst),
            "top": [self._choice(choice) for choice in results.top],
            "best_by_slot": results.best_by_slot,
            "nearest": self._choice(results.nearest.choice)
            | {"moved": results.nearest.moved, "noise": results.nearest.noise},
            "hitters": [
                {"name": self.directory.spelling(hitter)}
                | {"obp": line.obp, "slg": line.slg, "woba": line.woba}
                | {"reason": reason, "loss_elsewhere": cost}
                for hitter, line, reason, cost in results.placed
            ],
        }

    def add_check(self, results: OrderResults, check: Check) -> None:
        self.words.append(tables.check_in_words(results, check))
        self.tables.append(tables.check_table(results, check))
        orders = [
            {"rank": tables.label_of(results, choice), "order": self._choice(choice)["order"]}
            | {"gain": gain.runs, "gain_se": gain.error}
            for choice, gain, _ in check.orders
        ]
        self.document["check"] = {"games": check.games, "orders": orders}

    def add_nine(self, found: WhoPlays) -> None:
        self._add_lineup("best_nine", "Best nine", found.best)
        self.words.append(what_counts(self.scenario.settings))
        self.tables.append(tables.swap_table(self.directory, self.scenario.offense, found.swaps))
        self.document["swaps"] = [
            {"slot": swap.slot + 1} | self._lineup(swap.choice) for swap in found.swaps
        ]

    def add_power(self, curve: Curve, best: PricedLineup) -> None:
        self._add_lineup("best_settings", "Best order and settings", best)
        self.words += [tables.LOCAL_SEARCH, tables.axis_in_words(curve)]
        self.tables.append(tables.curve_table(curve))
        self.document["curve"] = {"settings": curve.settings, "runs": curve.runs}

    def _add_lineup(self, name: str, title: str, best: PricedLineup) -> None:
        now = self.scenario.offense
        self.words += ["", f"{title}: {tables.gain_in_words(best.gain)}"]
        self.tables.append(tables.side_by_side(self.directory, name, title, now, best.side))
        self.document[name] = self._lineup(best)

    def _choice(self, choice: PricedLineup) -> dict[str, Any]:
        gain = choice.gain
        return {
            "runs": choice.runs,
            "order": [self.directory.spelling(hitter) for hitter in choice.side.lineup],
            "gain": {
                "runs": gain.runs,
                "runs_per_162": gain.season_runs,
                "wins_per_162": gain.season_wins,
                "matters": gain.matters,
                "same_pitcher_every_day": bool(gain.opponent),
            },
        }

    def _lineup(self, choice: PricedLineup) -> dict[str, Any]:
        return self._choice(choice) | {
            "positions": [hitter.position for hitter in choice.side.lineup],
            "power": [hitter.power for hitter in choice.side.lineup],
            "runs_saved": choice.defense,
        }
