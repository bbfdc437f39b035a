from datetime import date

import pytest
from msgspec.structs import replace

from datastore.analysis.league.play import OwnLeague, league_setup
from datastore.analysis.league.totals import (
    batting_totals,
    pitching_totals,
    series_of,
    standings_of,
)
from datastore.clubs.pairings import opening_scenario
from datastore.reports import league as reports
from datastore.scenarios.leagues import LeagueFile, league_names
from datastore.seasons.library import Library
from engine.errors import BenchcoachError
from tests.support.command import benchcoach

GAMES = 45


@pytest.fixture(scope="module")
def setup(bundled):
    """2025 cut down to its last three days."""
    whole = league_setup(bundled, opening_scenario(bundled), "NYY")
    return replace(whole, schedule=whole.schedule[-GAMES:])


@pytest.fixture(scope="module")
def finished(bundled, setup):
    league = OwnLeague(bundled, LeagueFile.create("Short", setup, in_memory=True))
    list(league.play(date.max))
    return league


def test_the_players_lines_sum_to_their_clubs(finished):
    games = finished.regular_season
    clubs, hitters, pitchers = (
        standings_of(finished.setup.clubs, games),
        batting_totals(games),
        pitching_totals(games),
    )
    assert sum(club.wins for club in clubs) == sum(club.losses for club in clubs) == GAMES
    for club in clubs:
        own = [man.line for man in pitchers if man.team == club.team]
        assert [sum(getattr(line, key) for line in own) for key in ("w", "l", "r", "gs")] == [
            club.wins,
            club.losses,
            club.runs_allowed,
            3,
        ]
        assert sum(man.line.r for man in hitters if man.team == club.team) == club.runs_scored
    assert sum(man.line.h for man in hitters) == sum(man.line.h for man in pitchers)


def test_the_postseason_is_played_to_a_champion(finished):
    assert [each.wins[0] for each in series_of(finished.results)] == [2] * 4 + [3] * 4 + [4] * 3
    assert finished.next_entry() is None and "are champions" in reports.status_of(finished)
    days = [game.day for game in finished.results]
    assert days == sorted(days)


def test_results_do_not_depend_on_where_play_was_paused(bundled, setup, finished):
    LeagueFile.create("Paused", setup).close()
    for through, club in [
        (date.max, "NYY"),
        (date(2025, 9, 27), ""),
        (date(2025, 10, 5), ""),
        (date.max, ""),
    ]:
        league = OwnLeague(bundled, LeagueFile.open("paused"))
        list(league.play(through, club))
        assert not club or club in league.next_entry()
        league.file.close()
    assert league.results == finished.results


def test_two_players_of_one_league_cannot_both_store_a_day(bundled, setup):
    first = OwnLeague(bundled, LeagueFile.create("Shared", setup))
    second = OwnLeague(bundled, LeagueFile.open("Shared"))
    next(first.play(date.max))
    with pytest.raises(BenchcoachError, match="another benchcoach is playing"):
        next(second.play(date.max))
    assert second.results == first.results == first.file.results()


def test_a_day_that_is_interrupted_is_lost_whole(bundled, setup, monkeypatch):
    league = OwnLeague(bundled, LeagueFile.create("Stopped", setup))
    days = league.play(date.max)
    next(days)
    entries = iter([league.next_entry()] * 3)
    monkeypatch.setattr(league, "next_entry", lambda: next(entries, None) or pytest.exit("killed"))
    with pytest.raises(pytest.exit.Exception):
        next(days)
    assert len(league.results) == len(LeagueFile.open("Stopped").results()) == 15


def test_results_are_read_without_the_season_or_any_model(finished, tmp_path):
    league = OwnLeague(Library(tmp_path), finished.file)
    assert reports.hitters_table(league, "hr").rows[0][4] >= 2
    assert reports.box_score(league.results[0])[0].rows[0][-3] == league.results[0].away.runs


def test_a_newer_or_damaged_league_is_named_and_left_alone(setup, home):
    file = LeagueFile.create("Later", replace(setup, version=99))
    with pytest.raises(BenchcoachError, match="newer benchcoach"):
        file.setup()
    file.path.with_stem("Torn").write_bytes(b"not a database" * 100)
    assert "Torn.league is damaged" in benchcoach("league", "show", "Torn").err


def test_a_league_is_started_played_shown_and_deleted_from_the_command_line():
    assert benchcoach("league", "new", "Mine", "--season", 2024, "--move", "Ohtani=SD").code == 0
    assert "already" in benchcoach("league", "new", "mine").err
    played = benchcoach("league", "play", "Mine", "--to", "03-21", "--json").json
    assert played == benchcoach("league", "show", "Mine", "--json").json
    assert sum(club["wins"] for club in played["standings"]) == 2
    assert [man["team"] for man in played["hitters"] if man["name"] == "Shohei Ohtani"] == ["SD"]
    assert "SD pitching" in benchcoach("league", "show", "Mine", "--box", 2).out
    assert (benchcoach("league", "delete", "Mine").code, league_names()) == (2, ["Mine"])
    assert (benchcoach("league", "delete", "Mine", "--yes").code, league_names()) == (0, [])


def test_the_leader_in_a_rate_is_the_best_at_it_as_in_a_real_season(finished):
    hitters = reports.hitters_table(finished, "k_rate").records()
    strikeouts = [row["K%"] for row in hitters[:100]]
    assert strikeouts == sorted(strikeouts) and strikeouts[0] < strikeouts[-1]
    assert reports.pitchers_table(finished, "bb_rate").records()[0]["BB%"] == 0
