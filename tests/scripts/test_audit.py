from dataclasses import replace

import pytest

from datastore.seasons.people import people_of
from engine.baseball import Base, Event
from scripts.audit.__main__ import replayed
from scripts.audit.games import Numbers
from scripts.audit.moves import Roles, moves_made, unheard_of
from scripts.audit.rules import broken_rules


@pytest.fixture(scope="module", params=[2021, 2025])
def audit(bundled, request):
    """Some games of a season, and what gives the rules that any games of that season break."""
    year, numbers = request.param, Numbers()
    games = replayed(bundled, year, 600, numbers, replays=100)
    people = people_of(bundled.season(year)).values()
    fielders = {numbers[man.id] for man in people if not man.pitches}

    def broken(games):
        return [rule for rule, at in broken_rules(games, year, fielders).items() if len(at)]

    return games, broken


def test_no_rule_is_broken(audit):
    games, broken = audit
    assert len(games.games) == 600 and broken(games) == []


@pytest.mark.parametrize(
    ("event", "column", "value", "rule"),
    [
        (Event.STRIKEOUT, "outs_made", 0, "outs are miscounted"),
        (Event.DOUBLE, "batter_end", Base.FIRST, "short of its base"),
        (Event.HOME_RUN, "rbi", 0, "run batted in is given or denied"),
        (Event.WALK, "sacrifice_fly", True, "sacrifice fly is not one"),
        (Event.WALK, "slot", 9, "out of turn"),
        (Event.WALK, "fielder_2", -1, "position is empty"),
        (Event.WALK, "on_mound", 9_999, "before his third batter"),
        (Event.SINGLE, "event", Event.WALK, "batter's line"),
    ],
)
def test_one_wrong_play_is_found(audit, event, column, value, rule):
    games, broken = audit
    plays = games.plays.copy()
    plays.loc[plays.index[(plays.event == event) & (plays.outs == 0)][0], column] = value
    assert any(rule in each for each in broken(replace(games, plays=plays)))


def test_a_move_that_no_real_manager_made_is_found(audit):
    games, _ = audit
    roles, plays = Roles(games), games.plays
    senseless = plays.event.mask((plays.bases == 7) & (plays.inning < 4), Event.INTENTIONAL_WALK)
    odd = moves_made(replace(games, plays=plays.assign(event=senseless)), roles)
    usual = moves_made(games, roles)
    assert unheard_of(usual, usual).empty
    assert set(unheard_of(odd, usual)["move"]) == {"Intentional walk"}
