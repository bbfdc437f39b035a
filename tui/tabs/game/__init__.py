"""The Game Sim tab: two teams, many games, and everything about them."""

from tui.tabs.game.tab import GameTab

TAB = GameTab
