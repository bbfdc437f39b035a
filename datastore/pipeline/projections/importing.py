"""Adds files to a named set of projections."""

from collections.abc import Iterable
from pathlib import Path

from datastore.files.unpacking import files_under
from datastore.models.rates.catalogue import BUILT_IN, LEAGUE
from datastore.models.rates.imported.store import (
    checked_name,
    imported_names,
    read_lines,
    write_lines,
)
from datastore.pipeline.projections.matching import Matched, match_rows
from datastore.pipeline.projections.reading import read_rows
from datastore.seasons.library import Library
from engine.errors import BadInputError


def import_projections(
    library: Library,
    name: str,
    paths: Iterable[Path],
    *,
    year: int,
    against: str = "",
    usage: str = "",
    replace: bool = False,
) -> Matched:
    """Nothing is stored unless every file can be read."""
    if (name := checked_name(name)) in (*BUILT_IN, LEAGUE):
        raise BadInputError(f"{name} is a built-in model; choose another name")
    rows = [
        row
        for file in files_under(paths)
        if file.named or file.name.lower().endswith(".csv")
        for row in read_rows(file, against, usage)
    ]
    if not rows:
        raise BadInputError(f"give a CSV file, as in `benchcoach projections import {name} FILE`")
    matched = match_rows(library, library.season(year).year, rows)
    stored = {line.key: line for line in read_lines(name)} if name in imported_names() else {}
    changed = [line for line in matched.lines if stored.get(line.key, line) != line]
    if changed and not replace:
        raise BadInputError(
            f"{name} already has another line for {changed[0].name}; "
            "add --replace, or --vs or --role if this file is a split"
        )
    write_lines(name, list((stored | {line.key: line for line in matched.lines}).values()))
    return matched
