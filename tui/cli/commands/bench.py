import os
import platform
from dataclasses import asdict, astuple
from typing import Annotated, Any

from cyclopts import Parameter, validators

from datastore.analysis.bench.measure import measure
from datastore.analysis.bench.seasons import WAITS, Wait, measure_wait
from datastore.analysis.bench.workloads import WORKLOADS
from datastore.files.result_table import ResultTable, Style
from engine.errors import BadInputError
from tui.cli.output import TABLES, Output, progress_bar
from tui.cli.waiting import COMMANDS, IMPORTS, Waited, measure_command

QUICK_SCALE = 0.05


def command(
    *rows: str,
    yardstick: Annotated[float | None, Parameter(validator=validators.Number(gt=0))] = None,
    quick: bool = False,
    output: Output = TABLES,
) -> None:
    """Measure speed, thread scaling and memory.

    Args:
        rows: Some of lineup, box-score, full-game, pitches, orders, orders-bullpen, help,
            game, first-run, standings, move, series, league. Default: all, or with --quick the
            first six.
        yardstick: This machine's Y in games a second, to give each rate as a multiple of it.
        quick: Play a twentieth of the games, for a rough look.
    """
    every_row = (*WORKLOADS, *COMMANDS, *WAITS)
    if unknown := set(rows) - {*every_row}:
        raise BadInputError(f"no row {min(unknown)!r}; choose from {', '.join(every_row)}")
    names = rows or (tuple(WORKLOADS) if quick else every_row)
    commands: dict[str, Waited] = {}
    waits: dict[str, Wait] = {}
    results: dict[str, dict[str, Any]] = {}
    with progress_bar("Measuring") as progress:
        for done, name in enumerate(names):
            progress(done, len(names))
            if name in COMMANDS:
                commands[name] = measure_command(name)
                continue
            if name in WAITS:
                waits[name] = measure_wait(name)
                continue
            measured, workload = measure(name, QUICK_SCALE if quick else 1), WORKLOADS[name]
            results[name] = asdict(measured) | {
                "yardsticks": measured.per_second / yardstick if yardstick else None,
                "required": workload.required,
                "aim": workload.aim,
            }
    machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    figures = {"rows": results, "commands": commands, "waits": waits}
    tables = (*_tables(results, yardstick is not None), _commands(commands), _waits(waits))
    output.show(
        {"machine": machine, "yardstick": yardstick} | figures,
        [table for table in tables if table.rows],
        heading=[machine + (f", Y = {yardstick:,.0f}" if yardstick else "")],
    )


def _tables(results: dict[str, dict[str, Any]], with_yardstick: bool) -> list[ResultTable]:
    def table(name: str, title: str, columns: dict[str, tuple[str, Style]]) -> ResultTable:
        headings = {"Work": Style.TEXT} | dict(columns.values())
        rows = [
            [WORKLOADS[work].title, *(figures[key] for key in columns)]
            for work, figures in results.items()
        ]
        return ResultTable(name, title, headings, rows)

    rates = {"per_second": ("Per second", Style.WHOLE)}
    if with_yardstick:
        multiples = {"yardsticks": "× Y", "required": "Required", "aim": "Aim"}
        rates |= {key: (heading, Style.THOUSANDTHS) for key, heading in multiples.items()}
    scaling = {
        "two_threads": ("2 threads ×", Style.HUNDREDTHS),
        "peak_mb": ("Peak MB", Style.WHOLE),
        "tenfold_cost": ("10× work: cost ×", Style.TENTHS),
        "tenfold_peak_mb": ("10× work: MB", Style.WHOLE),
    }
    return [
        table("speed", "Games or orders per CPU-second, on one thread", rates),
        table("scaling", "Threads and memory", scaling),
    ]


def _commands(commands: dict[str, Waited]) -> ResultTable:
    columns = {"Command": Style.TEXT} | dict.fromkeys(["CPU s", "I", "× I"], Style.HUNDREDTHS)
    columns |= {"Required": Style.TENTHS, "Aim": Style.TENTHS, "Peak MB": Style.WHOLE}
    rows = [[COMMANDS[name].title, *astuple(waited)] for name, waited in commands.items()]
    return ResultTable("waiting", f"Waiting; I is the CPU time of `{IMPORTS}`", columns, rows)


def _waits(waits: dict[str, Wait]) -> ResultTable:
    columns = {
        "Work": Style.TEXT,
        "CPU s": Style.TENTHS,
        "Clock s": Style.TENTHS,
        "Peak MB": Style.WHOLE,
    }
    rows = [[WAITS[name][0], *astuple(wait)] for name, wait in waits.items()]
    return ResultTable("waits", "Series and seasons, on two threads", columns, rows)
