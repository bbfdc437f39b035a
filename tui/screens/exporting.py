"""Copying and exporting tables, from a tab or from a dialog."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from datastore.files.disk import write_atomically
from datastore.files.result_table import ResultTable, Style, inert
from datastore.scenarios.exports import Files, csv_files, json_file
from datastore.scenarios.results import basis_of
from engine.errors import BadInputError
from engine.scenario import Scenario
from tui.keys import Key
from tui.screens.dialog import Confirm, Dialog, Prompt
from tui.screens.picker import Picker
from tui.tabs import TITLES
from tui.wording import styled

if TYPE_CHECKING:
    from tui.shell import Shell

FORMATS = {
    "CSV": "a folder with a file for each table",
    "JSON": "every table in one file",
    "SVG": "a picture of this screen",
}
COPY_NOTE = "Copied, if your terminal allows it (OSC 52)."


class Tables(NamedTuple):
    name: str  # begins the file's
    title: str
    scenario: Scenario  # that they answer
    tables: Sequence[ResultTable]  # none until they are finished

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


def tables_of_tab(app: "Shell") -> Tables:
    tab = app.tab
    scenario = tab.answered() if tab else app.store.scenario
    tables = tab.tables() if tab and tab.is_answered else ()
    return Tables(named_for(app.tab_name, scenario), TITLES[app.tab_name], scenario, tables)


def named_for(subject: str, scenario: Scenario) -> str:
    return f"{subject}-{scenario.away.team}-{scenario.home.team}"


def copy_table(app: "Shell") -> None:
    in_view = app.tab.in_view() if app.tab else ()
    tables = sorted(tables_of_tab(app).finished(), key=lambda table: table.name not in in_view)
    choices = [(table, (table.title, len(table.rows))) for table in tables]
    columns = {"Table": Style.TEXT, "Rows": Style.WHOLE}
    app.ask(Picker.among("Copy", columns, choices), partial(copy_cells, app))


def copy_cells(app: "Shell", table: ResultTable) -> None:
    app.copy_to_clipboard(as_tabbed_text(table))
    app.tell(COPY_NOTE)


def as_tabbed_text(table: ResultTable) -> str:
    """As it reads on screen, and ready to paste into a spreadsheet's cells."""
    styles = table.columns.values()
    rows = (map(styled, map(inert, row), styles) for row in (list(table.columns), *table.rows))
    return "".join("\t".join(row) + "\n" for row in rows)


def export(app: "Shell", gather: Callable[[], Tables]) -> None:
    """The tables are gathered once the format is chosen, since they may finish meanwhile."""
    choices = [(kind, (kind, what)) for kind, what in FORMATS.items()]
    columns = {"Format": Style.TEXT, "": Style.TEXT}
    picker = Picker.among(f"Export {gather().title}", columns, choices)
    app.ask(picker, lambda kind: _ask_where(app, kind, gather()))


def _ask_where(app: "Shell", kind: str, tables: Tables) -> None:
    scenario, finished = tables.scenario, () if kind == "SVG" else tables.finished()

    def files(path: Path) -> Files:
        if kind == "SVG":
            return {path: app.picture(basis_of(scenario.settings))}
        return (csv_files if kind == "CSV" else json_file)(path, scenario, finished)

    suggestion = f"{tables.name}-{scenario.settings.season}" + f".{kind.lower()}" * (kind != "CSV")
    prompt = Prompt(f"Export {kind} to", _path, value=suggestion, note=f"In {Path.cwd()}")
    # The picture is taken once the prompt has gone.
    app.ask(prompt, lambda path: app.call_after_refresh(_write, app, path, files))


def _path(text: str) -> Path:
    if not text or not text.isprintable():
        raise BadInputError("type a file's name or path")
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (pathlib's can raise)


def _write(app: "Shell", target: Path, make: Callable[[Path], Files]) -> None:
    def write(_: bool = True) -> None:
        for path, content in files.items():
            write_atomically(path, content)
        app.tell(f"Wrote {target}")

    with app.reporting():
        files = make(target)
        if there := [path for path in files if os.path.lexists(path)]:
            others = f" and {len(there) - 1} more" * (len(there) > 1)
            app.ask(Confirm("Export", f"Replace {there[0]}{others}?"), write)
        else:
            write()
