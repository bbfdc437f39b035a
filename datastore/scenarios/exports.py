"""A tab's tables as files, each export naming what its results rest on."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from datastore.files.json_text import as_json
from datastore.files.result_table import ResultTable, Style
from datastore.scenarios import codes
from engine.scenario import Scenario

VERSION = 1

Files = dict[Path, bytes | str]


def csv_files(folder: Path, scenario: Scenario, tables: Sequence[ResultTable]) -> Files:
    """Make a CSV file of each table, and one that says what the results rest on."""
    about = _about(scenario)
    footer = ResultTable("about", "", dict.fromkeys(about, Style.TEXT), [list(about.values())])
    return {folder / f"{table.name}.csv": table.as_csv() for table in (*tables, footer)}


def json_file(path: Path, scenario: Scenario, tables: Sequence[ResultTable]) -> Files:
    exported = tables_of([table.for_export() for table in tables])
    document = {"version": VERSION, **_about(scenario), "tables": exported}
    return {path: msgspec.json.format(as_json(document)) + b"\n"}


def tables_of(tables: Sequence[ResultTable]) -> dict[str, object]:
    return {
        table.name: {
            "title": table.title,
            "rows": table.records(),
        }
        for table in tables
    }


def _about(scenario: Scenario) -> dict[str, str | int]:
    settings = scenario.settings
    return {
        "season": settings.season,
        "model": settings.model,
        "games": settings.games,
        "seed": settings.seed,
        "scenario": codes.encode(scenario),
    }
