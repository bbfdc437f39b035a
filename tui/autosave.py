"""What the keys for saving, opening and sharing a scenario do."""

from typing import TYPE_CHECKING

from datastore.scenarios import codes
from datastore.scenarios.opening import open_code
from datastore.scenarios.saved import checked_name, save, saved_as
from tui.screens.dialog import Confirm, Prompt
from tui.screens.exporting import COPY_NOTE
from tui.screens.scenarios import CodeScreen, ScenariosScreen
from tui.tabs import TITLES

if TYPE_CHECKING:
    from tui.app import BenchcoachApp


def save_scenario(app: "BenchcoachApp") -> None:
    library, scenario = app.store.library, app.store.scenario
    finished = {
        TITLES[name]: tables
        for name, tab in app.tabs.items()
        if name != "data" and tab.is_answered and tab.answered() == scenario
        if (tables := tab.tables())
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
        app.ask(ScenariosScreen(), app.store.edit)


def copy_code(app: "BenchcoachApp") -> None:
    code = codes.encode(app.store.scenario)
    app.copy_to_clipboard(code)
    app.push_screen(CodeScreen(code, COPY_NOTE))
