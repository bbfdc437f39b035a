"""The adapter against recorded responses."""

import gzip
import json
from collections import Counter

import pytest

from datastore.sources.statsapi.adapter import FeedLog
from datastore.sources.statsapi.feed import read_feed
from datastore.sources.statsapi.saved import read_feeds
from datastore.sources.statsapi.schedule import played_games, read_schedule
from engine.baseball import PLATE_EVENTS, Base, Call, Event

BASES = ("first", "second", "third")
COUNTED = {
    "doubles": [Event.DOUBLE],
    "triples": [Event.TRIPLE],
    "homeRuns": [Event.HOME_RUN],
    "hits": [Event.SINGLE, Event.DOUBLE, Event.TRIPLE, Event.HOME_RUN],
    "strikeOuts": [Event.STRIKEOUT],
    "baseOnBalls": [Event.WALK, Event.INTENTIONAL_WALK],
    "intentionalWalks": [Event.INTENTIONAL_WALK],
    "hitByPitch": [Event.HIT_BY_PITCH],
    "sacBunts": [Event.SACRIFICE_BUNT],
}
STATS = {
    "batting": [
        *COUNTED,
        "plateAppearances",
        "runs",
        "rbi",
        "stolenBases",
        "caughtStealing",
        "sacFlies",
    ],
    "pitching": [*COUNTED, "battersFaced", "outs", "runs", "earnedRuns", "numberOfPitches"],
    "fielding": ["errors"],
}


def recorded(folder):
    return [(path.name, gzip.decompress(path.read_bytes())) for path in sorted(folder.iterdir())]


def log_of(content):
    log = FeedLog(2024)
    log.add(read_feed(content))
    return log.log()


def box_score_of(log):
    box = Counter()
    for play in log.plays.itertuples():
        for stat, events in COUNTED.items():
            box[play.batter, "batting", stat] += play.event in events
            box[play.pitcher, "pitching", stat] += play.event in events
        box[play.batter, "batting", "plateAppearances"] += play.event < PLATE_EVENTS
        box[play.pitcher, "pitching", "battersFaced"] += play.event < PLATE_EVENTS
        box[play.batter, "batting", "rbi"] += play.rbi
        box[play.batter, "batting", "sacFlies"] += play.sacrifice_fly
        box[play.on_mound, "pitching", "outs"] += play.outs_made
        if play.errors:
            fielder = getattr(play, f"fielder_{play.error_by}", play.on_mound)
            box[fielder, "fielding", "errors"] += play.errors
        count_runners(box, play)
    thrown = log.pitches[log.pitches["call"] < Call.AUTOMATIC_BALL]
    box.update((pitcher, "pitching", "numberOfPitches") for pitcher in thrown["pitcher"])
    return +box


def count_runners(box, play):
    men = [(play.batter, play.pitcher, play.batter_end)]
    men += [[getattr(play, base + part) for part in ("", "_pitcher", "_end")] for base in BASES]
    for start, (runner, pitcher, end) in enumerate(men):
        box[runner, "batting", "stolenBases"] += play.stolen << 1 >> start & 1
        box[runner, "batting", "caughtStealing"] += play.caught << 1 >> start & 1
        if end == Base.HOME:
            box[runner, "batting", "runs"] += 1
            box[pitcher, "pitching", "runs"] += 1
            box[pitcher, "pitching", "earnedRuns"] += not play.unearned >> start & 1


def official_box_score(content):
    teams = json.loads(content)["liveData"]["boxscore"]["teams"].values()
    return +Counter(
        {
            (str(player["person"]["id"]), group, stat): player["stats"][group].get(stat, 0)
            for team in teams
            for player in team["players"].values()
            for group, stats in STATS.items()
            for stat in stats
        }
    )


def test_every_players_line_equals_the_box_score(shared_data):
    feeds = recorded(shared_data / "statsapi" / "feeds")
    assert len(feeds) == 23
    for name, content in feeds:
        log = log_of(content)
        ours, theirs = box_score_of(log), official_box_score(content)
        assert (name, log.problems, ours - theirs, theirs - ours) == (name, (), {}, {})
        assert log.plays["pitches"].sum() == (log.pitches["call"] < Call.AUTOMATIC_BALL).sum()


def test_saved_feeds_sort_into_seasons_and_postseasons(shared_data):
    logs, skipped = read_feeds(recorded(shared_data / "statsapi" / "feeds"))
    games = {log.season: len(log.games) for log in logs if not log.is_postseason}
    assert games == {2020: 1, 2021: 1, 2022: 1, 2023: 5, 2024: 6, 2025: 2, 2026: 4}
    assert [problem.where[:6] for problem in skipped] == ["831869"]
    rounds = [log.games["round"].tolist() for log in logs if log.is_postseason]
    assert rounds == [["World Series"]] * 2


@pytest.mark.parametrize("folder", ["not_final", "other", "schedule"])
def test_other_responses_are_each_refused_with_a_reason(shared_data, folder):
    files = recorded(shared_data / "statsapi" / folder)
    logs, skipped = read_feeds(files)
    assert (logs, len(skipped)) == ([], len(files))


def test_every_recorded_schedule_gives_each_played_game_once(shared_data):
    played = {
        name: played_games(read_schedule(content))
        for name, content in recorded(shared_data / "statsapi" / "schedule")
    }
    assert played["mlbt__team-schedule.json.gz"].count(777464) == 1
    assert 746942 not in played["nflcountdown__schedule_2024_from_08-13.json.gz"]
    assert played["nflcountdown__schedule_2025_season.json.gz"] == []
