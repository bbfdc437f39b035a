"""The Watch tab: one game, pitch by pitch, with the user as manager if he likes."""

from tui.tabs.watch.tab import WatchTab

TAB = WatchTab
