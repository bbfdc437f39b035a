"""What the keys for saving, opening, copying and exporting do."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from datastore.keeping import codes
from datastore.keeping.exports import Files, csv_files, json_file
from datastore.keeping.opening import open_code
from datastore.keeping.results import basis_of
from datastore.keeping.saved import checked_name, save, saved_as
from datastore.sheets import Sheet, Style, inert
from datastore.storage.files import write_atomically
from engine.errors import BadInputError
from tui.screens.dialog import Confirm, Prompt
from tui.screens.picker import Picker
from tui.screens.scenarios import CodeScreen, ScenariosScreen
from tui.tabs import TITLES
from tui.wording import styled

if TYPE_CHECKING:
    from tui.app import BenchcoachApp

FORMATS = {
    "CSV": "a folder with a file for each table",
    "JSON": "every table in one file",
    "SVG": "a picture of this screen",
}
COPY_NOTE = "Copied, if your terminal allows it (OSC 52)."


def save_scenario(app: "BenchcoachApp") -> None:
    library, scenario = app.store.library, app.store.scenario
    finished = {
        TITLES[name]: sheets
        for name, tab in app.tabs.items()
        if name != "data" and tab.is_answered and (sheets := tab.sheets())
    }
    note = f"With the results of: {', '.join(finished)}." if finished else "No results are ready."

    def write(name: str) -> None:
        saved = save(library, name, scenario, finished, overwrite=True)
        app.tell(f"Saved {saved.path}")

    def named(name: str) -> None:
        if (saved := saved_as(name)) and not saved.problem(library):
            app.ask(Confirm("Save", f"Replace {saved.name}?"), lambda _: write(name))
        else:
            write(name)

    suggestion = f"{scenario.away.team} at {scenario.home.team} {scenario.settings.season}"
    app.ask(Prompt("Save the scenario as", checked_name, value=suggestion, note=note), named)


def open_scenario(app: "BenchcoachApp") -> None:
    if app.guest:
        prompt = Prompt(
            "Open", lambda code: open_code(app.store.library, code), note="Paste a code."
        )
        app.ask(prompt, app.store.edit)
    else:
        app.ask(ScenariosScreen(app), app.store.edit)


def copy_code(app: "BenchcoachApp") -> None:
    code = codes.encode(app.store.scenario)
    app.copy_to_clipboard(code)
    app.push_screen(CodeScreen(code, COPY_NOTE))


def copy_table(app: "BenchcoachApp") -> None:
    in_view = app.tab.in_view() if app.tab else ()
    sheets = sorted(_sheets(app), key=lambda sheet: sheet.name not in in_view)
    choices = [(sheet, (sheet.title, len(sheet.rows))) for sheet in sheets]
    columns = {"Table": Style.TEXT, "Rows": Style.WHOLE}
    app.ask(Picker.among("Copy", columns, choices), partial(copy_sheet, app))


def copy_sheet(app: "BenchcoachApp", sheet: Sheet) -> None:
    app.copy_to_clipboard(as_tabbed_text(sheet))
    app.tell(COPY_NOTE)


def as_tabbed_text(sheet: Sheet) -> str:
    """As it reads on screen, and ready to paste into a spreadsheet's cells."""
    styles = sheet.columns.values()
    rows = (map(styled, map(inert, row), styles) for row in (list(sheet.columns), *sheet.rows))
    return "".join("\t".join(row) + "\n" for row in rows)


def export(app: "BenchcoachApp", only: Sheet | None = None) -> None:
    """The tab's tables, or `only` a dialog's."""
    name, title = (only.name, only.title) if only else (app.tab_name, TITLES[app.tab_name])

    def ask_where(kind: str) -> None:
        scenario = app.store.scenario
        sheets = () if kind == "SVG" else [only] if only else _sheets(app)

        def files(path: Path) -> Files:
            if kind == "SVG":
                return {path: app.picture(basis_of(scenario.settings))}
            return (csv_files if kind == "CSV" else json_file)(path, scenario, sheets)

        stem = f"{name}-{scenario.away.team}-{scenario.home.team}-{scenario.settings.season}"
        suggestion = stem + f".{kind.lower()}" * (kind != "CSV")
        prompt = Prompt(f"Export {kind} to", _path, value=suggestion, note=f"In {Path.cwd()}")
        # The picture is taken once the prompt has gone.
        app.ask(prompt, lambda path: app.call_after_refresh(_write, app, path, files))

    choices = [(kind, (kind, what)) for kind, what in FORMATS.items()]
    columns = {"Format": Style.TEXT, "": Style.TEXT}
    app.ask(Picker.among(f"Export {title}", columns, choices), ask_where)


def _sheets(app: "BenchcoachApp") -> Sequence[Sheet]:
    if app.tab and app.tab.is_answered and (sheets := app.tab.sheets()):
        return sheets
    raise BadInputError("this tab has no finished results yet")


def _path(text: str) -> Path:
    if not text or not text.isprintable():
        raise BadInputError("type a file's name or path")
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (pathlib's can raise)


def _write(app: "BenchcoachApp", target: Path, make: Callable[[Path], Files]) -> None:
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
