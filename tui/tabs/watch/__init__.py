"""The Watch tab: one game, pitch by pitch, with the user as manager if he likes."""

from tui.tabs.watch.real import RealWatchTab

TAB = RealWatchTab
