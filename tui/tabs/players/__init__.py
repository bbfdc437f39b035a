"""The Players tab: clubs, leaders, and each player's page."""

from tui.tabs.players.tab import PlayersTab

TAB = PlayersTab
