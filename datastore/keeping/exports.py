"""A tab's tables as files, each export naming what its results rest on."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from datastore.keeping import codes
from datastore.keeping.results import as_json
from datastore.sheets import Sheet, Style
from engine.scenario import Scenario

VERSION = 1

Files = dict[Path, bytes | str]


def csv_files(folder: Path, scenario: Scenario, sheets: Sequence[Sheet]) -> Files:
    """One for each table. A footer would spoil a table for spreadsheets, so it has its own."""
    about = _about(scenario)
    footer = Sheet("about", "", dict.fromkeys(about, Style.TEXT), [list(about.values())])
    return {folder / f"{sheet.name}.csv": sheet.as_csv() for sheet in (*sheets, footer)}


def json_file(path: Path, scenario: Scenario, sheets: Sequence[Sheet]) -> Files:
    document = {"version": VERSION, **_about(scenario), "tables": tables_of(sheets)}
    return {path: msgspec.json.format(as_json(document)) + b"\n"}


def tables_of(sheets: Sequence[Sheet]) -> dict[str, object]:
    return {
        sheet.name: {
            "title": sheet.title,
            "rows": [dict(zip(sheet.columns, row, strict=True)) for row in sheet.rows],
        }
        for sheet in sheets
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
