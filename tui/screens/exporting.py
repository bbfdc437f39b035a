"""Copying and exporting tables, from a tab or from a dialog."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from datastore.files.disk import write_atomically
from datastore.files.result_table import ResultTable, Style, inert
from datastore.scenarios.exports import Files, csv_files, json_file
from datastore.scenarios.results import basis_of
from engine.errors import BadInputError
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.shell import Shell
from tui.core.wording import styled
from tui.screens.dialog import Confirm, Dialog, Prompt
from tui.screens.picker import Picker

FORMATS = {
    "CSV": "a folder with a file for each table",
    "JSON": "every table in one file",
    "SVG": "a picture of this screen",
}
COPY_NOTE = "Copied, if your terminal allows it (OSC 52)."


class Tables(NamedTuple):
    name: str  # the start of the suggested file name
    title: str
    scenario: Scenario  # what they were computed from
    tables: Sequence[ResultTable]  # empty while they are being computed

    def finished(self) -> Sequence[ResultTable]:
        if not self.tables:
            raise BadInputError("there are no finished results here yet")
        return self.tables


class ExportingDialog(Dialog[None]):
    BINDINGS = [  # noqa: RUF012
        Key.EXPORT.to("export", "Export this table", "export"),
        Key.COPY_TABLE.to("copy", "Copy the figures in view", "copy"),
    ]

    def tables(self) -> Tables:
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "export" and self.shell.guest)

    def action_export(self) -> None:
        export(self.shell, self.tables)

    def action_copy(self) -> None:
        copy_cells(self.shell, self.tables().finished()[0])


def named_for(subject: str, scenario: Scenario) -> str:
    return f"{subject}-{scenario.away.team}-{scenario.home.team}"


def copy_table(shell: Shell, offered: Tables, in_view: Sequence[str]) -> None:
    """Ask which table to copy, offering first those named in `in_view`."""
    tables = sorted(offered.finished(), key=lambda table: table.name not in in_view)
    choices = [(table, (table.title, len(table.rows))) for table in tables]
    columns = {"Table": Style.TEXT, "Rows": Style.WHOLE}
    shell.ask(Picker.among("Copy", columns, choices), partial(copy_cells, shell))


def copy_cells(shell: Shell, table: ResultTable) -> None:
    shell.copy_to_clipboard(as_tabbed_text(table))
    shell.tell(COPY_NOTE)


def as_tabbed_text(table: ResultTable) -> str:
    """Format a table as on screen, with tabs between cells, for pasting in a spreadsheet."""
    styles = table.columns.values()
    rows = (map(styled, map(inert, row), styles) for row in (list(table.columns), *table.rows))
    return "".join("\t".join(row) + "\n" for row in rows)


def export(shell: Shell, gather: Callable[[], Tables]) -> None:
    """Ask for a format and a path. `gather` is called late, as results may yet finish."""
    choices = [(kind, (kind, what)) for kind, what in FORMATS.items()]
    columns = {"Format": Style.TEXT, "": Style.TEXT}
    picker = Picker.among(f"Export {gather().title}", columns, choices)
    shell.ask(picker, lambda kind: _ask_where(shell, kind, gather()))


def _ask_where(shell: Shell, kind: str, tables: Tables) -> None:
    scenario, finished = tables.scenario, () if kind == "SVG" else tables.finished()

    def files(path: Path) -> Files:
        if kind == "SVG":
            return {path: shell.picture(basis_of(scenario.settings))}
        return (csv_files if kind == "CSV" else json_file)(path, scenario, finished)

    suggestion = f"{tables.name}-{scenario.settings.season}" + f".{kind.lower()}" * (kind != "CSV")
    prompt = Prompt(f"Export {kind} to", _path, value=suggestion, note=f"In {Path.cwd()}")
    # The picture is taken once the prompt has gone.
    shell.ask(prompt, lambda path: shell.call_after_refresh(_write, shell, path, files))


def _path(text: str) -> Path:
    if not text or not text.isprintable():
        raise BadInputError("type a file's name or path")
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (pathlib's can raise)


def _write(shell: Shell, target: Path, make: Callable[[Path], Files]) -> None:
    def write(_: bool = True) -> None:
        for path, content in files.items():
            write_atomically(path, content)
        shell.tell(f"Wrote {target}")

    with shell.reporting():
        files = make(target)
        if there := [path for path in files if os.path.lexists(path)]:
            others = f" and {len(there) - 1} more" * (len(there) > 1)
            shell.ask(Confirm("Export", f"Replace {there[0]}{others}?"), write)
        else:
            write()
