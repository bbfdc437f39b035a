from tui.tabs.tab import Tab

TAB = Tab
