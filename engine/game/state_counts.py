"""Games played one play at a time, counting the states they pass through and how those end."""

import numpy as np

from engine.arrays import Ints
from engine.baseball import AWAY, HOME, STATES, Event
from engine.game.habits import MOMENTS
from engine.game.half import half_of, moment
from engine.game.setup import Setup
from engine.game.state import GameState
from engine.game.turn import advance
from engine.jit.decorators import routine, step
from engine.records import Int32, Record, Records, array

MOST_PLAYS = 400  # later ones are played, but their states are not counted


class StateCounts(Record):
    """How often games passed through each state, and how they went on from there."""

    events: Ints = array(np.int64, len(Event))
    visits: Ints = array(np.int64, MOMENTS, STATES)
    home_wins: Ints = array(np.int64, MOMENTS, STATES)
    # Before the last scheduled inning, where no walk-off can cut one short
    early_visits: Ints = array(np.int64, STATES)
    runs_to_come: Ints = array(np.int64, STATES)


class Visit(Record):
    """A state that a game passed through, kept until the game's result is known."""

    moment: Int32
    state: Int32
    inning: Int32
    side: Int32
    runs: Int32


@routine
def finish_counting_states(
    setup: Setup, game: GameState, visits: Records[Visit], counts: StateCounts
) -> None:
    """Finish the game a play at a time, and add it to the counts. `visits` is working space."""
    plays = 0
    while not game.over:
        if plays < len(visits):
            _note(visits[plays], setup, game)
            plays += 1
        advance(setup, game, 1)
        counts.events[game.move.event] += 1
    for play in range(plays):
        _add(counts, visits[play], setup, game)


@step
def _note(visit: Visit, setup: Setup, game: GameState) -> None:
    visit.moment, visit.state = moment(half_of(setup, game)), game.state
    visit.inning, visit.side = game.inning, game.side
    visit.runs = game.teams[game.side].line_score[game.inning - 1]


@step
def _add(counts: StateCounts, visit: Visit, setup: Setup, game: GameState) -> None:
    counts.visits[visit.moment, visit.state] += 1
    counts.home_wins[visit.moment, visit.state] += game.teams[HOME].runs > game.teams[AWAY].runs
    if visit.inning < setup.innings:
        runs = game.teams[visit.side].line_score[visit.inning - 1]
        counts.early_visits[visit.state] += 1
        counts.runs_to_come[visit.state] += runs - visit.runs
