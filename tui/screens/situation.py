"""The form that sets the moment from which Game Sim and Watch go on."""

from dataclasses import replace

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from datastore.clubs.situation_text import situation_text, with_situation
from datastore.record.sides import SIDE_NAMES
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from engine.scenario import Scenario
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.screens.dialog import Dialog, Field
from tui.widgets.drawing import Drawing, as_problem, as_text

GAME_FIELDS = {
    "inning": ("Inning", "t1, b8, t10…"),
    "score": ("Score", "visitors first, as 4-3"),
    "outs": ("Outs", "0, 1 or 2"),
    "bases": ("Bases", "1,3 or loaded or none"),
    "runners": ("Runners", "names or slots; or the last men to bat"),
    "count": ("Count", "balls first, as 2-1"),
}
TEAM_FIELDS = {
    "up": ("up", "a name or a slot, 1 to 9"),
    "pitcher": ("pitcher", "a name; or the likeliest"),
    "pitch_count": ("pitch count", "so far"),
    "used": ("used", "relievers and bench, as A; B"),
}
NOTE = "Game Sim and Watch go on from here, and estimate what you leave empty. "
TO_CLEAR = "An empty inning goes back to the first pitch."


class SituationForm(Dialog[Scenario]):
    """Answers with the scenario in the situation typed. It stays open while that is impossible."""

    DEFAULT_CSS = """
    SituationForm {
        & Horizontal { height: 1; }
        & .label { width: 23; padding-left: 1; }
        & Field, & Field:focus { width: 1fr; }
        & Field { background: $background; }
        & Field:focus { background: $panel; }
        & .first { margin-top: 1; }
        & .words { padding: 0 1; margin-top: 1; }
    }
    """
    # With priority, or the fields would take them.
    BINDINGS = [  # noqa: RUF012
        Key.UP.to("step(-1)", "The line above", "move", priority=True).with_key("up"),
        Key.DOWN.to("step(1)", "The line below", "move", priority=True).with_key("down"),
        Key.CHOOSE.to("accept", "Go on from this situation", "accept", priority=True),
    ]

    def __init__(self, library: Library, scenario: Scenario) -> None:
        super().__init__("Situation")
        self._library, self._scenario = library, scenario
        self._before = situation_text(library, scenario)
        lines = dict(GAME_FIELDS)
        teams = [side.team for side in scenario.sides]
        for side, team in zip(
            SIDE_NAMES, SIDE_NAMES if len(set(teams)) == 1 else teams, strict=True
        ):
            for key, (label, hint) in TEAM_FIELDS.items():
                lines[f"{side}_{key}"] = f"{team} {label}", hint
        self._labels = {key: label for key, (label, _) in lines.items()}
        self._fields = {
            key: Field(self._before.get(key, ""), hint) for key, (_, hint) in lines.items()
        }
        self._words = Drawing(classes="words")

    def content(self) -> ComposeResult:
        for key, field in self._fields.items():
            label = Drawing(classes="label")
            label.write(as_text(self._labels[key]))
            yield Horizontal(label, field, classes="first" if key.endswith("_up") else None)
        yield self._words

    def on_mount(self) -> None:
        self._words.write(Text(NOTE + TO_CLEAR * bool(self._before), Ink.MUTED))

    def action_step(self, by: int) -> None:
        fields = list(self._fields.values())
        at = fields.index(self.focused) if isinstance(self.focused, Field) else -by
        self.set_focus(fields[(at + by) % len(fields)])

    def action_accept(self) -> None:
        with self.shell.reporting(lambda problem: self._words.write(as_problem(problem))):
            self.answer(self._read())

    def _read(self) -> Scenario:
        values = {key: field.value.strip() for key, field in self._fields.items()}
        typed = {key: text for key, text in values.items() if text != self._before.get(key, "")}
        if typed.get("inning") == "":
            return replace(self._scenario, situation=None)
        scenario = with_situation(self._library, self._scenario, typed)
        if self.shell.kernels.are_ready("game"):
            prepare(self._library, scenario)  # which refuses what doesn't fit these teams
        return scenario
