from dataclasses import replace
from datetime import date

import pandas as pd
import pytest

from datastore.analysis.standings import schedule
from datastore.analysis.standings.simulation import project_season, with_moves
from datastore.reports.standings import basis_of
from engine.errors import BadInputError
from engine.scenario import Player, RosterMove, Settings
from tests.support.command import benchcoach

SETTINGS = Settings(2025, games=100)
LAST_WEEK = date(2025, 9, 22)
JUDGE = Player("592450")


def by_team(standings):
    return {line.team: line for line in standings.teams}


@pytest.fixture
def under_way(monkeypatch):
    """2025 with twelve more games to come, each the Rockies at the Dodgers."""
    days = pd.date_range("2025-09-27", periods=12)
    coming = pd.DataFrame({"date": days, "away": "COL", "home": "LAD"})
    monkeypatch.setattr(schedule, "remaining_games", lambda season: coming)


async def test_a_season_under_way_keeps_its_record_and_plays_the_rest(bundled, under_way):
    standings = await project_season(bundled, SETTINGS)
    dodgers, rockies, yankees = map(by_team(standings).get, ("LAD", "COL", "NYY"))
    assert len(standings.forecasts.home_win) == 12 and not standings.has_seen_games
    assert (dodgers.wins, dodgers.losses) == (93, 69)
    assert 93 + 7.5 < dodgers.expected_wins < 93 + 11
    assert dodgers.low < dodgers.expected_wins < dodgers.high <= 93 + 12
    assert dodgers.expected_wins + rockies.expected_wins == pytest.approx(93 + 43 + 12)
    # Toronto, level at 94, won their season series.
    assert (yankees.low, yankees.high, yankees.first, yankees.wild_card) == (94, 94, 0, 1)
    assert [line.group for line in standings.teams[:15:5]] == ["AL East", "AL Central", "AL West"]


async def test_a_day_past_the_stored_games_is_refused(bundled):
    with pytest.raises(BadInputError, match="stored up to 2025-09-28"):
        await project_season(bundled, SETTINGS, date(2025, 10, 15))


def test_a_finished_season_starts_from_opening_day(bundled):
    season = bundled.season(2025)
    assert schedule.first_day(season, schedule.schedule_of(season), None) == date(2025, 3, 18)


async def test_odds_sum_to_the_places_whatever_the_threads(bundled):
    one, two = [
        await project_season(bundled, replace(SETTINGS, games=20), LAST_WEEK, threads=count)
        for count in (1, 2)
    ]
    assert one.teams == two.teams
    places = {"first": 6, "wild_card": 6, "playoffs": 12, "bye": 4, "pennant": 2, "title": 1}
    places |= {"expected_wins": 2430, "expected_losses": 2430}
    assert {
        name: sum(getattr(line, name) for line in one.teams) for name in places
    } == pytest.approx(places)
    assert "the model has seen these games" in basis_of(one)[1]


async def test_a_trade_moves_both_clubs_and_replays_only_their_games(bundled):
    before = await project_season(bundled, SETTINGS, date(2025, 9, 15))
    after = await with_moves(bundled, before, (RosterMove(JUDGE, "SEA"),))
    old, new = by_team(before), by_team(after)
    assert new["SEA"].runs_scored > old["SEA"].runs_scored + 2
    assert new["NYY"].runs_scored < old["NYY"].runs_scored - 2
    assert new["SEA"].title > old["SEA"].title and new["NYY"].title < old["NYY"].title
    assert new["CHC"].expected_wins == old["CHC"].expected_wins


def test_the_command_plays_from_a_day_with_a_move():
    document = benchcoach(
        "standings", "--from", "09-28", "--games", 20, "--move", "Judge=out", "--json"
    ).json
    assert document["games"] == 15 and len(document["teams"]) == 30
    assert sum(team["playoffs"] for team in document["teams"]) == pytest.approx(12)
    assert [each["after"]["team"] for each in document["moves"]] == ["NYY"]


def test_the_bracket_is_drawn_and_edited_from_the_command_line():
    edits = ["playoffs", "--games", 20, "--place", "al6=Astros", "--winner", "HOU"]
    teams = {each["team"]: each for each in benchcoach(*edits, "--json").json["teams"]}
    assert (teams["HOU"]["seed"], teams["CLE"]["title"]) == (6, 0) and "DET" not in teams
    assert sum(each["pennant"] for each in teams.values()) == pytest.approx(2)
    assert "AL3 CLE ───┬─ HOU" in benchcoach(*edits).out
    assert "is not in the bracket" in benchcoach("playoffs", "--winner", "COL").err
