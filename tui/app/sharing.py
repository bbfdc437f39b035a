"""What the keys for saving, opening and sharing a scenario do."""

from collections.abc import Mapping, Sequence

from datastore.files.result_table import ResultTable
from datastore.scenarios import codes
from datastore.scenarios.opening import open_code
from datastore.scenarios.saved import checked_name, save, saved_as
from tui.core.shell import Shell
from tui.screens.dialog import Confirm, Prompt
from tui.screens.exporting import COPY_NOTE
from tui.screens.scenarios import CodeScreen, ScenariosScreen


def save_scenario(shell: Shell, finished: Mapping[str, Sequence[ResultTable]]) -> None:
    """Ask for a name, and save the scenario with the `finished` tables, by their tab's title."""
    library, scenario = shell.store.library, shell.store.scenario
    note = f"With the results of: {', '.join(finished)}." if finished else "No results are ready."

    def write(name: str) -> None:
        saved = save(library, name, scenario, finished, overwrite=True)
        shell.tell(f"Saved {saved.path}")

    def named(name: str) -> None:
        if (saved := saved_as(name)) and not saved.problem(library):
            shell.ask(Confirm("Save", f"Replace {saved.name}?"), lambda _: write(name))
        else:
            write(name)

    suggestion = f"{scenario.away.team} at {scenario.home.team} {scenario.settings.season}"
    shell.ask(Prompt("Save the scenario as", checked_name, value=suggestion, note=note), named)


def open_scenario(shell: Shell) -> None:
    if shell.guest:
        prompt = Prompt(
            "Open", lambda code: open_code(shell.store.library, code), note="Paste a code."
        )
        shell.ask(prompt, shell.store.edit)
    else:
        shell.ask(ScenariosScreen(), shell.store.edit)


def copy_code(shell: Shell) -> None:
    code = codes.encode(shell.store.scenario)
    shell.copy_to_clipboard(code)
    shell.ask(CodeScreen(code, COPY_NOTE), lambda _: None)
