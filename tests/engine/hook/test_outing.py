from engine.baseball import Event
from engine.hook.outing import SPANS, WIDEST_LEAD, Fact, LoggedPlay, facts_before


def facts_after(*plays, lead=0):
    """Each play is (event, pitches, outs made, runs)."""
    rows, outs = [], 0
    for event, pitches, outs_made, runs in (*plays, (Event.STRIKEOUT, 0, 0, 0)):
        rows.append((0, outs // 3 + 1, outs % 3, 0, lead, event, pitches, outs_made, runs))
        outs += outs_made
    return dict(zip(Fact, facts_before(LoggedPlay.of(rows))[-1].tolist(), strict=True))


ROUGH_FIRST = [
    (Event.WALK, 7, 0, 0),
    (Event.HOME_RUN, 3, 0, 2),
    (Event.STRIKEOUT, 5, 1, 0),
    (Event.SINGLE, 2, 0, 0),
    (Event.GROUND_BALL, 4, 2, 0),
]


def test_between_innings_the_one_just_ended_is_still_in_view():
    facts = facts_after(*ROUGH_FIRST)
    assert facts[Fact.STAGE] == 3 * 2 + 1
    assert (facts[Fact.INNING_PITCHES], facts[Fact.INNING_RUNS]) == (21, 2)
    assert (facts[Fact.HITS], facts[Fact.WALKS], facts[Fact.HOME_RUNS]) == (2, 1, 1)
    assert facts[Fact.REACHED] == 0b11010


def test_a_new_inning_starts_its_own_counts():
    facts = facts_after(*ROUGH_FIRST, (Event.POPUP, 2, 1, 0))
    assert facts[Fact.STAGE] == 4 * 2
    assert (facts[Fact.PITCHES], facts[Fact.INNING_PITCHES], facts[Fact.INNING_RUNS]) == (23, 2, 0)
    assert facts[Fact.PREVIOUS_INNING_PITCHES] == facts[Fact.MOST_INNING_PITCHES] == 21


def test_a_running_play_is_not_a_batter():
    facts = facts_after((Event.SINGLE, 1, 0, 0), (Event.CAUGHT_STEALING, 2, 1, 0))
    assert (facts[Fact.BATTERS], facts[Fact.PITCHES]) == (1, 3)
    assert facts[Fact.LAST_EVENT] == Event.SINGLE


def test_an_absurd_start_stays_inside_the_tables():
    facts = facts_after(*[(Event.HOME_RUN, 9, 0, 1)] * 300, lead=-300)
    assert all(0 <= facts[fact] < SPANS[fact] for fact in Fact)
    assert facts[Fact.LEAD] == 0
    assert facts_after(lead=300)[Fact.LEAD] == 2 * WIDEST_LEAD
