"""The six tabs. Each is a package here that exports its class as `TAB`, imported when needed."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tui.tabs.tab import Tab

TITLES = {
    "lineup": "Lineup",
    "pitching": "Pitching",
    "optimizer": "Optimizer",
    "game": "Game Sim",
    "watch": "Watch",
    "data": "Data",
}


def tab_class(name: str) -> "type[Tab]":
    return import_module(f"{__name__}.{name}").TAB
