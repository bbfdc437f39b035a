import os
import platform
from dataclasses import asdict
from typing import Annotated, Any

from cyclopts import Parameter, validators

from datastore.analysis.bench.measure import measure
from datastore.analysis.bench.workloads import WORKLOADS
from datastore.files.result_table import ResultTable, Style
from engine.errors import BadInputError
from tui.cli.output import TABLES, Output, progress_bar

QUICK_SCALE = 0.05


def command(
    *rows: str,
    yardstick: Annotated[float | None, Parameter(validator=validators.Number(gt=0))] = None,
    quick: bool = False,
    output: Output = TABLES,
) -> None:
    """Measure speed, thread scaling and memory.

    Args:
        rows: Some of lineup, box-score, full-game, pitches, orders, orders-bullpen. Default: all.
        yardstick: This machine's Y in games a second, to give each rate as a multiple of it.
        quick: Play a twentieth of the games, for a rough look.
    """
    if unknown := set(rows) - set(WORKLOADS):
        raise BadInputError(f"no row {min(unknown)!r}; choose from {', '.join(WORKLOADS)}")
    names = rows or tuple(WORKLOADS)
    results: dict[str, dict[str, Any]] = {}
    with progress_bar("Measuring") as progress:
        for name in names:
            progress(len(results), len(names))
            measured, workload = measure(name, QUICK_SCALE if quick else 1), WORKLOADS[name]
            results[name] = asdict(measured) | {
                "yardsticks": measured.per_second / yardstick if yardstick else None,
                "required": workload.required,
                "aim": workload.aim,
            }
    machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    output.show(
        {"machine": machine, "yardstick": yardstick, "rows": results},
        _tables(results, with_yardstick=yardstick is not None),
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
