"""The Lineup tab: one batting order against one pitching plan."""

from tui.tabs.lineup.tab import LineupTab

TAB = LineupTab
