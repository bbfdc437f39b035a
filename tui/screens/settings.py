"""The settings, each changed in place while the results update behind the dialog."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rich.text import Text
from textual.app import ComposeResult

from datastore.clubs.weather_text import with_typed
from datastore.effects.base import Effect
from datastore.effects.catalogue import EFFECTS
from datastore.effects.weather import GameWeather
from datastore.files.numbers import whole_number
from datastore.files.result_table import Style
from datastore.models.rates.catalogue import model_names
from datastore.seasons.lookup import park_names
from datastore.seasons.people import team_names
from datastore.simulation.roofs import roof_notice
from engine.scenario import Platoon, Settings
from tui.core.keys import Key
from tui.core.themes import THEME_NAMES, Ink
from tui.core.wording import plain
from tui.screens import weather_choices
from tui.screens.dialog import Dialog, Prompt
from tui.screens.picker import Picker
from tui.screens.pickers import park_picker
from tui.widgets.drawing import Drawing
from tui.widgets.table import Table

MODELS = {
    "observed": "The season's own rates, regressed toward the league by Prior PA.",
    "per-pitch": "Each plate appearance is built count by count, from the season's pitches.",
    "projected": "Several seasons, regressed and aged. It predicts best.",
}
OWN_MODELS = "`benchcoach projections import` adds your own, such as ZiPS or Steamer."
PLATOONS = {
    Platoon.OWN: "Each player's own splits against left- and right-handers.",
    Platoon.LEAGUE: "His overall rates, moved by the league's gaps: steadier for part-timers.",
    Platoon.OFF: "Overall rates, whatever the hands.",
}
SWITCH = {True: "on", False: "off"}
DH_RULES = {None: "the home team's rule"} | SWITCH
RUNNER_RULES = {None: "the season's rule"} | SWITCH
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
    # What Enter does, in place of stepping to the next value
    edit: Callable[[], object] | None = None


class SettingsScreen(Dialog[None]):
    DEFAULT_CSS = """
    SettingsScreen Table { height: auto; max-height: 80vh; }
    SettingsScreen .meaning { height: 2; }
    """
    BINDINGS = [  # noqa: RUF012
        Key.LEFT.to("step(-1)", "The previous value", "change", priority=True),
        Key.RIGHT.to("step(1)", "The next value", "change", priority=True),
        Key.CHOOSE.to("edit", "Edit this setting", "edit"),
    ]

    def __init__(self) -> None:
        super().__init__("Settings")
        self._store = self.shell.store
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
        now, shell = self._store.scenario.settings, self.shell
        return [
            self._season(now),
            *self._of_the_model(now),
            *self._of_the_games(now),
            *(self._effect(effect, now) for effect in EFFECTS),
            *([] if shell.guest else [self._club()]),
            Setting("Theme", "Colours.", self.app.theme, THEME_NAMES, shell.choose_theme),
            Setting(
                "Scores",
                "Hidden, real games are listed without them and open at the first pitch.",
                shell.hides_scores,
                (False, True),
                shell.hide_scores,
                label=lambda hidden: "hidden" if hidden else "shown",
            ),
        ]

    def _season(self, now: Settings) -> Setting:
        years, switch = self._store.library.years(), self._store.switch_season

        def edit() -> None:
            rows = [(year, (str(year),)) for year in reversed(years)]
            self._ask(
                Picker.among("Season", {"Year": Style.TEXT}, rows, current=now.season), switch
            )

        meaning = "The year of the rules, and of teams without their own. The Data tab gets more."
        return Setting("Season", meaning, now.season, years, switch, edit=edit)

    def _club(self) -> Setting:
        library, shell = self._store.library, self.shell
        names = {"": "none"} | dict(
            sorted(team_names(library.season(library.default_year())).items())
        )

        def edit() -> None:
            rows = [(team, (team, name)) for team, name in names.items()]
            columns = {"Team": Style.TEXT, "": Style.TEXT}
            self._ask(
                Picker.among("Your club", columns, rows, current=shell.club), shell.choose_club
            )

        meaning = "The app opens on this club, and Today and Season put the cursor on it."
        return Setting(
            "Your club",
            meaning,
            shell.club,
            list(names),
            shell.choose_club,
            label=lambda team: names.get(team, plain(team)),
            edit=edit,
        )

    def _of_the_model(self, now: Settings) -> list[Setting]:
        model = MODELS.get(now.model, "Imported projections.")
        model += f"\n{OWN_MODELS}" * (not self.shell.guest)
        prior = "League-average PA added to each line under observed, to regress small samples."
        return [
            self._field("model", "Model", model, model_names(self._store.library)),
            self._number("prior_pa", "Prior PA", prior, PRIORS),
            self._field("platoon", "Platoon", PLATOONS[now.platoon], list(Platoon)),
        ]

    def _of_the_games(self, now: Settings) -> list[Setting]:
        counts = [count for count in GAME_COUNTS if count <= self._store.max_games]
        runner = "Whether extra innings begin with a runner on second."
        return [
            self._number(
                "games", "Games", "More games mean less sampling error, and take longer.", counts
            ),
            self._number(
                "seed", "Seed", "The same seed gives the same results.", [1, now.seed + 1]
            ),
            self._park(now),
            *map(self._weather, weather_choices.MEANINGS),
            self._field(
                "automatic_runner",
                "Automatic runner",
                runner,
                list(RUNNER_RULES),
                label=RUNNER_RULES.get,
            ),
            self._field(
                "designated_hitter",
                "Designated hitter",
                "One rule for both teams. Without a DH, the pitchers bat.",
                list(DH_RULES),
                label=DH_RULES.get,
            ),
            self._field(
                "postseason",
                "Postseason",
                "October's rules and habits: no automatic runner, and a quicker hook.",
                [False, True],
                label=SWITCH.get,
            ),
            self._field(
                "generic_pitches",
                "Generic pitches",
                "Show made-up pitch types and speeds for men with no tracking within a year.",
                (False, True),
                label=SWITCH.get,
            ),
        ]

    def _park(self, now: Settings) -> Setting:
        parks = park_names(self._store.season)
        return self._field(
            "park",
            "Park",
            "By default: none for a lineup, and the home team's for a game.",
            list(dict.fromkeys([None, *parks, now.park])),  # which may be of another year
            label=lambda park: self._store.park_name(park) if park else "default",
            edit=lambda: self._ask(park_picker(self._store.season, now.park), self._store.set_park),
        )

    def _weather(self, part: str) -> Setting:
        scenario, name = self._store.scenario, part.capitalize()
        now, choices = weather_choices.choices_of(scenario.weather, part)
        meaning = roof_notice(self._store.library, scenario) or weather_choices.MEANINGS[part]

        def read(text: str) -> str:
            with_typed(scenario.weather, **{part: text})  # refuses what can't be
            return text

        def change(text: str) -> None:
            off = scenario.settings.effects_off - {GameWeather.name}
            typed = replace(scenario, weather=with_typed(scenario.weather, **{part: text}))
            self._store.edit(typed.with_settings(effects_off=off))

        def edit() -> None:
            self._ask(Prompt(name, read, note=weather_choices.MEANINGS[part]), change)

        label = partial(weather_choices.label_of, part)
        return Setting(name, meaning, now, choices, change, label, None if part == "roof" else edit)

    def _field(
        self, field: str, name: str, meaning: str, values: Sequence[Any], **more: Any
    ) -> Setting:
        value = getattr(self._store.scenario.settings, field)
        return Setting(name, meaning, value, values, partial(self._change, field), **more)

    def _number(self, field: str, name: str, meaning: str, values: Sequence[int]) -> Setting:
        def read(text: str) -> int:
            number = whole_number(text, name)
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

    def _effect(self, effect: type[Effect], now: Settings) -> Setting:
        return Setting(
            f"Effect: {effect.name}",
            effect.meaning + " Full games only." * (not effect.in_lineups),
            effect.is_on(now),
            (False, True),
            lambda _: self._change("effects_off", now.effects_off ^ {effect.name}),
            label=lambda on: "● on" if on else "○ off",
        )

    def _change(self, field: str, value: object) -> None:
        self._store.edit(self._store.scenario.with_settings(**{field: value}))

    def _ask(self, dialog: Dialog[Any], change: Callable[[Any], object]) -> None:
        self.shell.ask(dialog, partial(self._set, change))


def _ink(value: object) -> Ink:
    return Ink.MUTED if value is False else Ink.ACCENT
