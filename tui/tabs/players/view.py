"""What the Players tab's five views have in common."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from textual.containers import Vertical
from textual.message import Message

from datastore.files.result_table import ResultTable
from datastore.seasons.library import Library
from engine.scenario import Hitter, Pitcher, Scenario
from tui.core.shell import Shell, shell_of
from tui.widgets.table import Table

Someone = Hitter | Pitcher


class View(Vertical):
    """A view keeps its own choices, such as a sort, and tells the tab when they change."""

    class Changed(Message):
        """The view's `inputs` have changed."""

    @dataclass
    class Pointed(Message):
        """The cursor has come to a player."""

        player: Someone

    def __init__(self) -> None:
        super().__init__()
        self.tables: Sequence[ResultTable] = ()

    @property
    def shell(self) -> Shell:
        return shell_of(self)

    @property
    def player(self) -> Someone | None:
        """The player whom a key would act on."""
        raise NotImplementedError

    def inputs(self) -> Hashable:
        """Everything but the scenario that the view depends on."""
        raise NotImplementedError

    def compute(self, library: Library, scenario: Scenario) -> Callable[[], None]:
        """Do the work, off the event loop, and return the function that shows it."""
        raise NotImplementedError

    def changed(self) -> None:
        self.post_message(self.Changed())

    def point(self) -> None:
        if player := self.player:
            self.post_message(self.Pointed(player))

    def on_table_moved(self, _: Table.Moved) -> None:
        self.point()
