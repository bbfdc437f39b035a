"""The Optimizer tab: the best order, who should play, and contact against power."""

from tui.tabs.optimizer.tab import OptimizerTab

TAB = OptimizerTab
