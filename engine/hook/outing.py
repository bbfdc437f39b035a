"""What a manager knows of a start so far. Real starts and simulated ones share this code."""

from enum import IntEnum

import numpy as np

from engine.arrays import Ints
from engine.baseball import PLATE_EVENTS, Event
from engine.jit.decorators import kernel, step
from engine.records import Int32, Record, Records, array

TREES = 48


class Outing(Record):
    """A start so far. It is all zeros before the first pitch."""

    pitches: Int32
    batters: Int32
    outs: Int32
    hits: Int32
    walks: Int32
    home_runs: Int32
    strikeouts: Int32
    runs: Int32
    inning_pitches: Int32
    previous_inning_pitches: Int32
    most_inning_pitches: Int32
    inning_runs: Int32
    inning_over: Int32
    last_event: Int32
    reached: Int32  # a bit for each recent batter, the latest lowest
    places_reached: Ints = array(np.uint16, TREES)  # working space for scoring


class LoggedPlay(Record):
    """A real play, with the situation that it began in."""

    start: Int32
    inning: Int32
    outs: Int32
    bases: Int32
    lead: Int32
    event: Int32
    pitches: Int32
    outs_made: Int32
    runs: Int32


RECENT_BATTERS = 6
WIDEST_LEAD = 10


class Fact(IntEnum):
    """The whole numbers that describe a moment, in the order that `facts` gives them."""

    PITCHES = 0
    BATTERS = 1
    STAGE = 2  # (outs in the game so far) * 2, plus 1 between innings
    RUNS = 3
    HITS = 4
    WALKS = 5
    HOME_RUNS = 6
    STRIKEOUTS = 7
    INNING_PITCHES = 8  # between innings, of the one just ended
    PREVIOUS_INNING_PITCHES = 9
    MOST_INNING_PITCHES = 10
    INNING_RUNS = 11
    REACHED = 12
    LAST_EVENT = 13
    BASES = 14
    LEAD = 15  # plus WIDEST_LEAD


# How many values each fact takes; anything higher counts as the highest.
SPANS = (128, 40, 56, 12, 14, 8, 5, 16, 48, 48, 48, 8, 1 << RECENT_BATTERS, PLATE_EVENTS, 8, 21)


@step
def note_play(
    outing: Outing, event: int, pitches: int, outs_made: int, runs: int, inning_over: bool
) -> None:
    if outing.inning_over:
        outing.previous_inning_pitches = outing.inning_pitches
        outing.inning_pitches = outing.inning_runs = 0
    outing.inning_over = inning_over
    outing.pitches += pitches
    outing.inning_pitches += pitches
    outing.most_inning_pitches = max(outing.most_inning_pitches, outing.inning_pitches)
    outing.outs += outs_made
    outing.runs += runs
    outing.inning_runs += runs
    if event < PLATE_EVENTS:
        _note_batter(outing, event)


@step
def _note_batter(outing: Outing, event: int) -> None:
    hit = (event >= Event.SINGLE) & (event <= Event.HOME_RUN)
    walk = (event == Event.WALK) | (event == Event.HIT_BY_PITCH) | (event == Event.INTENTIONAL_WALK)
    outing.batters += 1
    outing.hits += hit
    outing.walks += walk
    outing.home_runs += event == Event.HOME_RUN
    outing.strikeouts += event == Event.STRIKEOUT
    outing.reached = (outing.reached * 2 + (hit | walk)) & ((1 << RECENT_BATTERS) - 1)
    outing.last_event = event


@step
def facts(outing: Outing, inning: int, outs: int, bases: int, lead: int) -> tuple[int, ...]:
    """Each Fact's value, given what the coming batter finds and the pitcher's team's lead."""
    return (
        _capped(outing.pitches, Fact.PITCHES),
        _capped(outing.batters, Fact.BATTERS),
        _capped(((inning - 1) * 3 + outs) * 2 + outing.inning_over, Fact.STAGE),
        _capped(outing.runs, Fact.RUNS),
        _capped(outing.hits, Fact.HITS),
        _capped(outing.walks, Fact.WALKS),
        _capped(outing.home_runs, Fact.HOME_RUNS),
        _capped(outing.strikeouts, Fact.STRIKEOUTS),
        _capped(outing.inning_pitches, Fact.INNING_PITCHES),
        _capped(outing.previous_inning_pitches, Fact.PREVIOUS_INNING_PITCHES),
        _capped(outing.most_inning_pitches, Fact.MOST_INNING_PITCHES),
        _capped(outing.inning_runs, Fact.INNING_RUNS),
        _capped(outing.reached, Fact.REACHED),
        _capped(outing.last_event, Fact.LAST_EVENT),
        _capped(bases, Fact.BASES),
        _capped(max(lead + WIDEST_LEAD, 0), Fact.LEAD),
    )


@step
def _capped(count: int, fact: Fact) -> int:
    return min(int(count), SPANS[fact.value] - 1)


def facts_before(plays: Records[LoggedPlay]) -> Ints:
    """The [play, Fact] values before each play. Each start's plays come together, in order."""
    known = np.zeros((len(plays), len(Fact)), np.int16)
    _replay(plays, Outing.many(plays["start"].max(initial=0) + 1), known)
    return known


@kernel
def _replay(plays: Records[LoggedPlay], outings: Records[Outing], known: Ints) -> None:
    for index in range(len(plays)):
        play = plays[index]
        outing = outings[play.start]
        for fact, value in enumerate(facts(outing, play.inning, play.outs, play.bases, play.lead)):
            known[index, fact] = value
        inning_over = play.outs + play.outs_made >= 3
        note_play(outing, play.event, play.pitches, play.outs_made, play.runs, inning_over)
