"""The settings, each changed in place with the results following behind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from rich.text import Text
from textual.app import ComposeResult

from datastore.models.catalogue import model_names
from datastore.players.teams import park_names
from datastore.sheets import Style
from engine.errors import BadInputError
from engine.scenario import Effect, Platoon, Settings
from tui.keys import Key
from tui.screens.dialog import Dialog, Prompt
from tui.screens.picker import Picker
from tui.screens.pickers import park_picker
from tui.themes import THEME_NAMES, Ink
from tui.widgets.drawing import Drawing
from tui.widgets.table import Table

if TYPE_CHECKING:
    from tui.app import BenchcoachApp

EFFECTS = {
    Effect.SITUATION: "Outcome rates shift with the bases and outs.",
    Effect.PARK: "The park's factors, with each player's own parks taken out.",
    Effect.HOME: "Home-field advantage beyond batting last. Full games only.",
    Effect.RUNNERS: "Steals, extra bases and double plays by who is running. Full games only.",
    Effect.DEFENSE: "Fielders' range and errors, by position. Full games only.",
    Effect.TIRING: "Starters decline with pitches and turns through the order. Full games only.",
    Effect.RELIEVERS: "Named relievers, brought in by a fitted manager. Full games only.",
    Effect.TACTICS: "Pinch hitters, intentional walks and bunts by situation. Full games only.",
}
RUNNER_RULES = {None: "the season's rule", True: "on", False: "off"}
GAME_COUNTS = tuple(10**power for power in range(2, 8))
PRIORS = (0, 50, 100, 200, 400, 800)


@dataclass(frozen=True)
class Setting:
    name: str
    meaning: str
    value: Any
    values: Sequence[Any]
    change: Callable[[Any], object]
    label: Callable[[Any], str] = str
    edit: Callable[[], object] | None = None  # what Enter does, if not to step on


class SettingsScreen(Dialog[None]):
    DEFAULT_CSS = """
    SettingsScreen Table { height: auto; max-height: 80vh; }
    SettingsScreen .meaning { height: 2; }
    """
    BINDINGS = [  # noqa: RUF012
        Key.LEFT.to("step(-1)", "The value before", "change", priority=True),
        Key.RIGHT.to("step(1)", "The next value", "change", priority=True),
        Key.CHOOSE.to("edit", "Edit this setting", "edit"),
    ]

    def __init__(self, shell: "BenchcoachApp") -> None:
        super().__init__("Settings")
        self._shell, self._store = shell, shell.store
        self._table, self._meaning = Table(), Drawing(classes="meaning")

    def content(self) -> ComposeResult:
        yield self._table
        yield self._meaning

    def on_screen_resume(self) -> None:
        self._show()

    def on_table_moved(self, _: Table.Moved) -> None:
        self._show()

    def action_step(self, by: int) -> None:
        setting = self._settings()[self._table.cursor]
        values = list(setting.values)
        if setting.value not in values:
            values = sorted([*values, setting.value])
        self._set(setting.change, values[(values.index(setting.value) + by) % len(values)])

    def action_edit(self) -> None:
        (self._settings()[self._table.cursor].edit or partial(self.action_step, 1))()

    def _set(self, change: Callable[[Any], object], value: object) -> None:
        change(value)
        self._show()

    def _show(self) -> None:
        settings = self._settings()
        rows = [(each.name, Text(each.label(each.value), _ink(each.value))) for each in settings]
        self._table.show_rows({"Setting": Style.TEXT, "Value": Style.TEXT}, rows)
        self._meaning.write(Text(settings[self._table.cursor].meaning, Ink.MUTED))

    def _settings(self) -> list[Setting]:
        store, now = self._store, self._store.scenario.settings
        years, parks = store.library.years(), park_names(store.season)
        seasons = [(year, (str(year),)) for year in reversed(years)]
        return [
            Setting(
                "Season",
                "Loads both teams as they were that year. The Data tab gets more seasons.",
                now.season,
                years,
                store.switch_season,
                edit=lambda: self._ask(
                    Picker.among("Season", {"Year": Style.TEXT}, seasons, current=now.season),
                    store.switch_season,
                ),
            ),
            self._field("model", "Model", "Where players' rates come from.", model_names()),
            self._number("prior_pa", "Prior PA", "League-average PA added under observed.", PRIORS),
            self._field(
                "platoon",
                "Platoon",
                "Each player's own splits, the league's gaps, or none.",
                list(Platoon),
            ),
            self._number(
                "games",
                "Games",
                "More games narrow the simulation's error, and take longer.",
                [count for count in GAME_COUNTS if count <= store.max_games],
            ),
            self._number("seed", "Seed", "The same seed gives the same luck.", [1, now.seed + 1]),
            self._field(
                "park",
                "Park",
                "If not picked: none for a lineup, and the home team's for a game.",
                [None, *parks],
                label=lambda park: parks.get(park, "not picked"),
                edit=lambda: self._ask(
                    park_picker(store.season, now.park),
                    lambda park: self._change("park", park or None),
                ),
            ),
            self._field(
                "automatic_runner",
                "Automatic runner",
                "Whether extra innings begin with a man on second.",
                list(RUNNER_RULES),
                label=RUNNER_RULES.__getitem__,
            ),
            *(self._effect(effect, now) for effect in Effect),
            Setting("Theme", "Colours.", self._shell.theme, THEME_NAMES, self._shell.choose_theme),
        ]

    def _field(
        self, field: str, name: str, meaning: str, values: Sequence[Any], **more: Any
    ) -> Setting:
        value = getattr(self._store.scenario.settings, field)
        return Setting(name, meaning, value, values, partial(self._change, field), **more)

    def _number(self, field: str, name: str, meaning: str, values: Sequence[int]) -> Setting:
        def read(text: str) -> int:
            try:
                number = int(text.replace(",", "").replace(" ", ""))
            except ValueError:
                raise BadInputError("type a whole number") from None
            self._store.scenario.with_settings(**{field: number})  # refuses one out of range
            return number

        def edit() -> None:
            self._ask(Prompt(name, read, note=meaning), partial(self._change, field))

        return self._field(
            field,
            name,
            meaning,
            values,
            label=lambda value: f"{round(value, 2):,}".removesuffix(".0"),
            edit=edit,
        )

    def _effect(self, effect: Effect, now: Settings) -> Setting:
        return Setting(
            f"Effect: {effect}",
            EFFECTS[effect],
            effect in now.effects,
            (False, True),
            lambda _: self._change("effects", now.effects ^ {effect}),
            label=lambda on: "● on" if on else "○ off",
        )

    def _change(self, field: str, value: object) -> None:
        self._store.edit(self._store.scenario.with_settings(**{field: value}))

    def _ask(self, dialog: Dialog[Any], change: Callable[[Any], object]) -> None:
        self._shell.ask(dialog, partial(self._set, change))


def _ink(value: object) -> Ink:
    return Ink.MUTED if value is False else Ink.ACCENT
