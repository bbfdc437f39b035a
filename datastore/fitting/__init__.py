"""Models fitted over many seasons, one to a module and named as it is.

A module's `fit(logs, library)` returns plain JSON values, which `library.fitted(name)` gives back.
It uses nothing but its arguments, so that a backtest can refit it as of any date.
"""
