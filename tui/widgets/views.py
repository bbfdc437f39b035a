"""Several views in one place, one at a time, under a line of their names."""

from dataclasses import dataclass

from rich.text import Text
from textual.containers import Vertical
from textual.events import Click
from textual.message import Message
from textual.widget import Widget

from tui.core.keys import Key
from tui.core.themes import Ink
from tui.widgets.drawing import Drawing


class Views(Vertical):
    """Shows one of several named widgets. The tab's [ and ] keys change which."""

    DEFAULT_CSS = "Views > .names { height: 1; }"

    @dataclass
    class Turned(Message):
        view: str

    def __init__(
        self, views: dict[str, Widget], *, id: str | None = None, classes: str | None = None
    ) -> None:
        self._names = Drawing(classes="names")
        super().__init__(self._names, *views.values(), id=id, classes=classes)
        self.views = views
        self.current = next(iter(views))
        for name, view in views.items():
            view.display = name == self.current

    @property
    def has_choice(self) -> bool:
        return len(self.views) > 1

    @property
    def is_in_view(self) -> bool:
        return all(each.display for each in self.ancestors_with_self)

    def on_mount(self) -> None:
        self._names.show(self._draw_names)

    def offer(self, name: str, view: Widget | None) -> None:
        """Add a view that is mounted here and hidden, or with None withdraw it."""
        if self.views.get(name) is view:
            return
        if self.current == name:
            self.turn_to(next(iter(self.views)))
        others = {other: each for other, each in self.views.items() if other != name}
        self.views = others | {name: view} if view else others
        self._names.show(self._draw_names)

    def turn(self, by: int) -> None:
        names = list(self.views)
        self.turn_to(names[(names.index(self.current) + by) % len(names)])

    def turn_to(self, name: str) -> None:
        old, new = self.views[self.current], self.views[name]
        self.current = name
        old.display, new.display = False, True
        self._names.show(self._draw_names)
        focused = self.screen.focused
        if focused is None or self in focused.ancestors_with_self:
            inside = [each for each in self.screen.focus_chain if new in each.ancestors_with_self]
            self.can_focus = not inside
            self.screen.set_focus(inside[0] if inside else self)
        self.post_message(self.Turned(name))

    def on_click(self, event: Click) -> None:
        if event.widget is self._names and (name := event.style.meta.get("view")):
            self.turn_to(name)

    def _draw_names(self, width: int, height: int) -> list[Text]:
        names = list(self.views)
        # Where they don't all fit, the first ones give way until the current one shows.
        while sum(len(name) + 3 for name in names[: names.index(self.current) + 2]) > width:
            if names[0] == self.current:
                break
            names.pop(0)
        line = Text("…" * (len(names) < len(self.views)), Ink.MUTED)
        for name in names:
            current = name == self.current
            label = Text(f" ▸{name} " if current else f"  {name} ", Ink.FIGURE * current)
            label.apply_meta({"view": name})
            line.append(label)
        hint = Text.assemble(
            (f"{Key.PREVIOUS_VIEW.shown} {Key.NEXT_VIEW.shown}", Ink.KEY), " other views"
        )
        if self.has_choice and line.cell_len + hint.cell_len + 3 <= width:
            hint.stylize_before(Ink.MUTED)
            line.append("   ").append(hint)
        return [line]
