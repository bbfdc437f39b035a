"""Adds files to a named set of projections, and notes whatever the user should know of."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from datastore.files.delimited import OddRow
from datastore.files.unpacking import files_under
from datastore.models.rates.catalogue import BUILT_IN, LEAGUE
from datastore.models.rates.imported.rates import oddity
from datastore.models.rates.imported.store import (
    Projection,
    checked_name,
    imported_names,
    read_lines,
    write_lines,
)
from datastore.pipeline.projections.matching import Evidence, Match, match_rows
from datastore.pipeline.projections.reading import Row, read_rows
from datastore.seasons.counts import league_rates
from datastore.seasons.library import Library
from engine.errors import BadInputError
from engine.stats.log5 import OVERALL

_TABLE_FILE = re.compile(r"\.[ct]sv(\.gz)?$", re.IGNORECASE)


@dataclass
class Imported:
    """The lines stored, and the rows worth a look. Each list of pairs has a note on its row."""

    lines: list[Projection] = field(default_factory=list)
    passed_over: list[OddRow] = field(default_factory=list)
    ambiguous: list[tuple[Row, str]] = field(default_factory=list)  # left out
    repeated: list[tuple[Row, str]] = field(default_factory=list)  # left out
    variants: list[tuple[Row, str]] = field(default_factory=list)  # matched under another name
    unmatched: list[Row] = field(default_factory=list)  # added as new players
    assumed_hands: list[Row] = field(default_factory=list)
    unusual: list[tuple[Row, str]] = field(default_factory=list)


def import_projections(
    library: Library,
    name: str,
    paths: Iterable[Path],
    *,
    year: int,
    against: str = "",
    usage: str = "",
    replace: bool = False,
) -> Imported:
    """Store the files' lines under a name. Nothing is stored if any file is refused."""
    if (name := checked_name(name)) in (*BUILT_IN, LEAGUE):
        raise BadInputError(f"{name} is a built-in model; choose another name")
    season, imported = library.season(year), Imported()
    files = [
        read_rows(file, against, usage)
        for file in files_under(paths)
        if file.named or _TABLE_FILE.search(file.name)
    ]
    if not files:
        raise BadInputError(f"give a CSV file, as in `benchcoach projections import {name} FILE`")
    imported.passed_over = [odd for file in files for odd in file.passed_over]
    matches = match_rows(library, season.year, [row for file in files for row in file.rows])
    for match in _without_repeats(_unambiguous(matches, imported), imported):
        _add(match, imported)
        if note := oddity(match.row.line, league_rates(season)[OVERALL]):
            imported.unusual.append((match.row, note))
    _store(name, imported.lines, replace)
    return imported


def _unambiguous(matches: list[Match], imported: Imported) -> list[Match]:
    for match in matches:
        if match.is_ambiguous:
            people = [player.person for player in match.players]
            choices = ", ".join(f"{person.id} ({person.team})" for person in people)
            imported.ambiguous.append((match.row, choices))
    if len(imported.ambiguous) == len(matches):
        row, choices = imported.ambiguous[0]
        raise BadInputError(
            f"{row.where}: can't tell whether {row.line.name} is {choices}; "
            "give each row its Team or MLBAMID"
        )
    return [match for match in matches if not match.is_ambiguous]


def _without_repeats(matches: list[Match], imported: Imported) -> list[Match]:
    """Of a player's lines for one hand and role, keep the first with the most playing time."""
    kept: dict[tuple[str, ...], Match] = {}
    rival_files: Counter[tuple[str, str]] = Counter()
    for match in matches:
        key = (match.id, *match.row.line.key[1:])
        first = kept.setdefault(key, match)
        if first is match:
            continue
        more, less = sorted((first, match), key=lambda each: -each.row.line.plate_appearances)
        kept[key], differs = more, more.row.line.counts != less.row.line.counts
        note = f"{'differs from' if differs else 'same as'} {more.row.where}"
        imported.repeated.append((less.row, note))
        rival_files[_file_of(first), _file_of(match)] += differs
    sizes = Counter(map(_file_of, matches))
    for (one, other), count in rival_files.items():
        if one != other and 2 * count > min(sizes[one], sizes[other]):
            raise BadInputError(
                f"{one} and {other} project the same players differently; import each split with "
                "--vs, each role with --role, and each system under a name of its own"
            )
    return list(kept.values())


def _file_of(match: Match) -> str:
    return match.row.where.rpartition(", line ")[0]


def _add(match: Match, imported: Imported) -> None:
    row = match.row
    imported.lines.append(replace(row.line, id=match.id))
    if match.evidence == Evidence.VARIANT:
        person = match.players[0].person
        imported.variants.append((row, f"{person.name} ({person.team})"))
    if not match.players:
        imported.unmatched.append(row)
        if not row.line.hand:
            imported.assumed_hands.append(row)


def _store(name: str, lines: list[Projection], replace: bool) -> None:
    stored = {line.key: line for line in read_lines(name)} if name in imported_names() else {}
    changed = [line for line in lines if stored.get(line.key, line) != line]
    if changed and not replace:
        raise BadInputError(
            f"{name} already has another line for {changed[0].name}; "
            "add --replace, or --vs or --role if this file is a split"
        )
    write_lines(name, list((stored | {line.key: line for line in lines}).values()))
