"""The list of tabs. A tab's module is imported when it is first shown."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tui.tabs.tab import Tab


class TabEntry(NamedTuple):
    key: str
    title: str
    short_title: str  # for a terminal too narrow for the titles
    has_kernels: bool = True  # whether `Tab.warm_up` must run before its first results


# By the name of the tab's module in `tui.tabs`, in the order of their keys.
TABS = {
    "lineup": TabEntry("1", "Lineup", "Lineup"),
    "pitching": TabEntry("2", "Pitching", "Pitch"),
    "optimizer": TabEntry("3", "Optimizer", "Order"),
    "game": TabEntry("4", "Game Sim", "Game"),
    "watch": TabEntry("5", "Watch", "Watch"),
    "data": TabEntry("6", "Data", "Data", has_kernels=False),
    "today": TabEntry("7", "Today", "Today"),
    "season": TabEntry("8", "Season", "Season"),
    "players": TabEntry("9", "Players", "Players", has_kernels=False),
}


def tab_class(name: str) -> "type[Tab]":
    return import_module(f"tui.tabs.{name}").TAB
