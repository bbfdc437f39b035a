"""Tab 7: a day's real games, with their scores and our win chances."""

from tui.tabs.today.tab import TodayTab

TAB = TodayTab
