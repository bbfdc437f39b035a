"""The Pitching tab."""

from tui.tabs.pitching.tab import PitchingTab

TAB = PitchingTab
