"""Season tables, one to a module and named as it is.

A module's `build(log, season)` returns the table, and may read others from `season`. It returns
None if the log can't give it; a module that sets `BORROWS` then takes the nearest season's.
"""
