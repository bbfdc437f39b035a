"""The Season tab: playoff odds, what moves are worth, the bracket, a series, and leagues."""

from tui.tabs.season.tab import SeasonTab

TAB = SeasonTab
