"""An MLB simulator. `Benchcoach()` sets up scenarios and answers questions about them."""

from datastore.api import BadInputError, Benchcoach, BenchcoachError, Odds, Result, Scenario

__all__ = ["BadInputError", "Benchcoach", "BenchcoachError", "Odds", "Result", "Scenario"]
