"""The Python interface that later releases keep. docs/python.md describes it."""

from datastore.api.coach import Benchcoach
from datastore.api.results import Odds, Result
from engine.errors import BadInputError, BenchcoachError
from engine.scenario import Scenario

__all__ = ["BadInputError", "Benchcoach", "BenchcoachError", "Odds", "Result", "Scenario"]
