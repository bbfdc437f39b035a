"""Official lines: the scoring rules on scripted games, and whole seasons against other records."""

import json
import zipfile
from collections import Counter

import pandas as pd
import pytest

from datastore.pipeline.build import season_on_demand
from datastore.seasons.games import TEAMS
from datastore.seasons.official_lines import (
    BATTING_LINES,
    PITCHING_LINES,
    PLATOON_LINES,
    batting_lines,
    pitching_lines,
)
from datastore.seasons.people import aliases_of
from datastore.seasons.stat_lines import BattingLine, PitchingLine
from tests.support.accounts import HOME_STARTER, RELIEVER, scripted, visitor
from tests.support.retrosheet import entry

YEARS = range(2021, 2026)
RALEIGH, JUDGE, SUAREZ, SKENES = "663728", "592450", "553993", "694973"
# Where each side's figures begin in a row of Retrosheet's game logs, and their places from there.
TEAM_FIELD, RUNS_FIELD, FIRST_STAT = (3, 6), (9, 10), (21, 49)
BATTING = {"ab": 0, "h": 1, "doubles": 2, "triples": 3, "hr": 4, "rbi": 5, "sh": 6, "sf": 7}
BATTING |= {"hbp": 8, "bb": 9, "ibb": 10, "k": 11, "sb": 12, "cs": 13}
PITCHING = {"g": 17, "er": 18, "outs": 22}
CREDITS = {"w": [93], "l": [95], "sv": [97], "gs": [101, 103]}


def game_logs(shared_data, year):
    games = pd.read_csv(shared_data / "retrosheet" / f"GL{year}.TXT.gz", header=None)
    # Crochet threw four pitches before rain suspended this game. The game log alone leaves him out.
    suspended = (games[0] == 20240827) & (games[6] == "CHA")
    games.loc[suspended, CREDITS["gs"][1]] = "crocg001"
    games.loc[suspended, FIRST_STAT[1] + PITCHING["g"]] += 1
    return games


def logged_totals(games, places):
    sides = (
        pd.DataFrame({key: games[first + place] for key, place in places.items()}).set_index(
            games[team]
        )
        for team, first in zip(TEAM_FIELD, FIRST_STAT, strict=True)
    )
    return pd.concat(sides).groupby(level=0).sum().to_dict("index")


def team_totals(season, table, keys):
    codes = season.table(TEAMS).set_index("team")["retrosheet"]
    return season.table(table).groupby("team")[list(keys)].sum().rename(codes).to_dict("index")


@pytest.mark.parametrize("year", YEARS)
def test_each_teams_lines_add_up_to_the_game_logs(bundled, shared_data, year):
    season, games = bundled.season(year), game_logs(shared_data, year)
    assert team_totals(season, BATTING_LINES, BATTING) == logged_totals(games, BATTING)
    assert team_totals(season, PITCHING_LINES, PITCHING) == logged_totals(games, PITCHING)
    for table, runs in ((BATTING_LINES, RUNS_FIELD), (PITCHING_LINES, RUNS_FIELD[::-1])):
        logged = sum(games.groupby(t)[r].sum() for t, r in zip(TEAM_FIELD, runs, strict=True))
        assert team_totals(season, table, "r") == logged.to_frame("r").to_dict("index")


@pytest.mark.parametrize("year", YEARS)
@pytest.mark.parametrize("key", CREDITS)
def test_decisions_and_starts_are_the_game_logs(bundled, shared_data, year, key):
    season, games = bundled.season(year), game_logs(shared_data, year)
    logged = Counter(games[CREDITS[key]].stack().dropna().map(aliases_of(season)))
    assert (
        +Counter({man: getattr(his, key) for man, his in pitching_lines(season).items()}) == logged
    )


@pytest.mark.parametrize("year", YEARS)
def test_each_pitchers_earned_runs_are_the_official_scorers(bundled, shared_data, year):
    season, official = bundled.season(year), Counter()
    with zipfile.ZipFile(shared_data / "retrosheet" / f"{year}eve.zip") as files:
        for name in files.namelist():
            for record in files.read(name).splitlines():
                if record.startswith(b"data,er,"):
                    *_, pitcher, runs = record.decode().split(",")
                    official[aliases_of(season)[pitcher]] += int(runs)
    assert Counter({man: line.er for man, line in pitching_lines(season).items()}) == official


@pytest.mark.parametrize("year", YEARS)
def test_each_players_outcomes_are_chadwicks(bundled, shared_data, year):
    season = bundled.season(year)
    facts = json.loads((shared_data / "facts" / f"{year}.json").read_text())
    for player, (k, walks, hbp, *hits, _, _, _, _) in facts["hitters"].items():
        line = batting_lines(season)[player]
        assert (line.k, line.bb - line.ibb, line.hbp) == (k, walks, hbp)
        assert (line.h, line.doubles, line.triples, line.hr) == (sum(hits), *hits[1:])
    for player, (k, _, hbp, *hits, _, _, _, _) in facts["pitchers"].items():
        line = pitching_lines(season)[player]
        assert (line.k, line.hbp, line.h, line.hr) == (k, hbp, sum(hits), hits[-1])
    appearances = facts["per_team_game"]["plate_appearances"] * 2 * facts["games"]
    assert season.table(BATTING_LINES)["pa"].sum() == round(appearances)


def test_famous_lines_of_2025(bundled):
    season = bundled.season(2025)
    raleigh, judge = (batting_lines(season)[each] for each in (RALEIGH, JUDGE))
    assert (raleigh.g, raleigh.pa, raleigh.hr, raleigh.rbi, raleigh.sb) == (159, 705, 60, 125, 14)
    assert [round(rate, 3) for rate in (judge.avg, judge.obp, judge.slg)] == [0.331, 0.457, 0.688]
    skenes = pitching_lines(season)[SKENES]
    assert (skenes.w, skenes.l, skenes.outs, skenes.k) == (10, 10, 187 * 3 + 2, 216)
    assert round(skenes.era, 2) == 1.97


def test_a_traded_player_has_a_line_for_each_team_and_their_sum(bundled):
    season = bundled.season(2025)
    rows = season.table(BATTING_LINES)
    assert rows.loc[rows["player"] == SUAREZ, "team"].tolist() == ["AZ", "SEA"]
    arizona, seattle = (batting_lines(season, team)[SUAREZ] for team in ("AZ", "SEA"))
    assert (arizona.hr, seattle.hr) == (36, 13)
    assert arizona + seattle == batting_lines(season)[SUAREZ]


def test_platoon_lines_add_up_to_the_whole(bundled):
    season = bundled.season(2025)
    splits = season.table(PLATOON_LINES).groupby(["role", "player"]).sum()
    assert splits.loc[("hitter", JUDGE), ["pa", "ab", "hr"]].tolist() == [679, 541, 53]
    assert splits.loc[("pitcher", SKENES), "pa"] == pitching_lines(season)[SKENES].bf


def test_runs_are_charged_to_the_pitcher_who_put_the_runner_on(bundled):
    relieve = entry("sub", RELIEVER, 1, 0, 1)
    log = scripted("W", "SB2", "E6/G.2-3", relieve, "8/SF.3-H", "HR/F7.1-H(UR)", "K", "K")
    season = season_on_demand(log, bundled)
    starter, reliever = (pitching_lines(season)[each] for each in (HOME_STARTER, RELIEVER))
    assert starter == PitchingLine(g=1, gs=1, bf=2, r=2, er=1, bb=1)
    assert reliever == PitchingLine(g=1, outs=3, bf=4, h=1, r=1, er=1, hr=1, k=2)
    assert (starter.era, reliever.era) == (None, 9)
    first, second, third, fourth = (batting_lines(season)[visitor(slot)] for slot in range(1, 5))
    assert first == BattingLine(g=1, pa=1, r=1, sb=1, bb=1)
    assert (second.ab, second.obp, second.r) == (1, 0, 1)
    assert (third.ab, third.rbi, third.avg, third.obp) == (0, 1, None, 0)
    assert (fourth.rbi, fourth.slg) == (2, 4)
