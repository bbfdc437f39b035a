from collections import Counter
from datetime import date

import pandas as pd
import pytest

from datastore.analysis.standings import schedule
from datastore.analysis.standings.divisions import groups_of
from datastore.analysis.standings.schedule import Clubs
from datastore.analysis.standings.simulation import standings_by_week
from datastore.seasons.people import people_of
from engine.errors import BadInputError
from engine.scenario import Settings
from tests.support.command import benchcoach

SETTINGS = Settings(2025, games=100)


async def final(library, start=None):
    return [week async for week in standings_by_week(library, SETTINGS, start)][-1]


@pytest.fixture
def under_way(monkeypatch):
    """2025 with twelve more games to come, each the Rockies at the Dodgers."""
    days = pd.date_range("2025-09-27", periods=12)
    coming = pd.DataFrame({"date": days, "away": "COL", "home": "LAD"})
    monkeypatch.setattr(schedule, "remaining_games", lambda season: coming)


async def test_a_season_under_way_keeps_its_record_and_plays_the_rest(bundled, under_way):
    standings = await final(bundled)
    lines = {line.team: line for line in standings.teams}
    dodgers, rockies, yankees = lines["LAD"], lines["COL"], lines["NYY"]
    assert standings.games_simulated == 12 and not standings.is_replay
    assert (dodgers.wins, dodgers.losses) == (93, 69)
    assert 93 + 7.5 < dodgers.expected_wins < 93 + 11
    assert dodgers.low < dodgers.expected_wins < dodgers.high <= 93 + 12
    assert dodgers.expected_wins + rockies.expected_wins == pytest.approx(93 + 43 + 12)
    assert (yankees.low, yankees.high, yankees.first) == (94, 94, 0.5)  # tied with Toronto
    assert [line.group for line in standings.teams[:15:5]] == ["AL East", "AL Central", "AL West"]


async def test_a_day_past_the_stored_games_is_refused(bundled):
    with pytest.raises(BadInputError, match="stored up to 2025-09-28"):
        await final(bundled, date(2025, 10, 15))


async def test_a_finished_season_starts_from_opening_day(bundled):
    first_week = await anext(standings_by_week(bundled, SETTINGS))
    assert (first_week.start, first_week.games_scheduled) == (date(2025, 3, 18), 2430)
    assert not first_week.has_record


def test_starters_take_turns_and_lineups_answer_their_hands(bundled):
    season = bundled.season(2025)
    clubs = Clubs(season, SETTINGS)
    games = [clubs.scenario("PHI", "DET", "", date(2025, 8, 1)) for _ in range(10)]
    starters = [game.away.pitching.starter for game in games]
    assert len(set(starters)) == 5 and starters[:5] == starters[5:]
    lineups = {
        people_of(season)[game.away.pitching.starter.id].throws: game.home.lineup for game in games
    }
    assert lineups["L"] != lineups["R"]


@pytest.mark.parametrize("year", [2021, 2025])
def test_there_are_six_divisions_of_five(bundled, year):
    assert list(Counter(groups_of(bundled.season(year))).values()) == [5] * 6


def test_the_command_plays_from_a_day():
    document = benchcoach("standings", "--from", "09-28", "--games", 20, "--json").json
    assert document["games"] == 15 and len(document["teams"]) == 30
    assert sum(team["expected_wins"] for team in document["teams"]) == pytest.approx(2430)
    assert sum(team["first"] for team in document["teams"]) == pytest.approx(6)
