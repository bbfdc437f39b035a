"""The Data tab: the seasons at hand, and getting more."""

from tui.tabs.data.tab import DataTab

TAB = DataTab
