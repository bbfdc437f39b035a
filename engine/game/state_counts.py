"""Games played one play at a time, counting the states they pass through and how those end."""

import numpy as np

from engine.arrays import Record, Records
from engine.baseball import AWAY, HOME, STATES, Event
from engine.game.batch import Batch, batch_of, begin, count
from engine.game.habits import MOMENTS
from engine.game.half import half_of, moment
from engine.game.state import first_pitch
from engine.game.tally import Tally
from engine.game.turn import advance
from engine.jit.decorators import kernel, step
from engine.jit.records import blanks, layout

MOST_PLAYS = 400  # later ones are played, but their states are not counted

CENSUS = layout(
    ("events", np.int64, (len(Event),)),
    ("visits", np.int64, (MOMENTS, STATES)),
    ("home_wins", np.int64, (MOMENTS, STATES)),
    # Before the last scheduled inning, where no walk-off can cut one short
    ("early_visits", np.int64, (STATES,)),
    ("runs_to_come", np.int64, (STATES,)),
)
_VISIT = layout(*((name, np.int32) for name in ("moment", "state", "inning", "side", "runs")))


def take_census(setup: Record, seed: int, numbers: range, census: Record) -> Tally:
    """Add those games to `census`."""
    tally = Tally.empty(setup, box_scores=True)
    batch = batch_of(seed, numbers, tally)
    _take_census(setup, first_pitch(), batch, blanks(MOST_PLAYS, _VISIT), census)
    return tally


@kernel
def _take_census(
    setup: Record, start: Record, batch: Batch, visits: Records, census: Record
) -> None:
    for number in range(batch.first, batch.stop):
        game, plays = begin(batch, setup, start, number), 0
        while not game.over:
            if plays < MOST_PLAYS:
                _note(visits[plays], setup, game)
                plays += 1
            advance(setup, game, 1)
            census.events[game.move.event] += 1
        for play in range(plays):
            _add(census, visits[play], setup, game)
        count(batch, setup, game)


@step
def _note(visit: Record, setup: Record, game: Record) -> None:
    visit.moment, visit.state = moment(half_of(setup, game)), game.state
    visit.inning, visit.side = game.inning, game.side
    visit.runs = game.teams[game.side].line_score[game.inning - 1]


@step
def _add(census: Record, visit: Record, setup: Record, game: Record) -> None:
    census.visits[visit.moment, visit.state] += 1
    census.home_wins[visit.moment, visit.state] += game.teams[HOME].runs > game.teams[AWAY].runs
    if visit.inning < setup.innings:
        runs = game.teams[visit.side].line_score[visit.inning - 1]
        census.early_visits[visit.state] += 1
        census.runs_to_come[visit.state] += runs - visit.runs
