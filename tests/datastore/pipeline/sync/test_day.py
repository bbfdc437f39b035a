import gzip
import json
from datetime import UTC, date, datetime

import pytest

from datastore.clubs.club import Club
from datastore.clubs.directory import Directory
from datastore.pipeline.sync.day import NoGamesError, games_on, parse_day
from datastore.pipeline.sync.day_scenario import scheduled_scenario
from datastore.scenarios.opening import open_scenario
from engine.errors import BadInputError
from engine.scenario import Settings
from tests.support.samples import SAMPLES
from tests.support.services import SCHEDULE, listing
from tui.cli import main

DAY = date(2026, 7, 4)
FRIED, COLE, ROOKIE = 608331, 543037, 999001  # Cole missed 2025


def scheduled(away_starter=None, home_starter=None, **fields):
    game = listing(1, "S", **fields)
    for side, starter in (("away", away_starter), ("home", home_starter)):
        if starter:
            game["teams"][side]["probablePitcher"] = {"id": starter, "fullName": f"Pat No{starter}"}
    return game


async def set_up(services, bundled, game):
    services.list_games([game])
    (found,) = await games_on(DAY)
    return scheduled_scenario(bundled, found, Settings(2022, games=500))


async def test_without_a_posted_lineup_the_usual_one_faces_that_hand(services, bundled):
    setup = await set_up(services, bundled, scheduled(home_starter=FRIED, venue={"id": 3}))
    away, settings = setup.scenario.away, setup.scenario.settings
    assert away.lineup == Club(bundled.season(2025), "BOS").side(against="L").lineup
    assert away.origin == "usual lineup vs LHP (not posted)"
    assert setup.scenario.home.pitching.starter.id == str(FRIED)
    assert (settings.season, settings.games, settings.park) == (2025, 500, "BOS07")
    assert "Played with 2025's" in setup.notices[0]
    assert "BOS has named no starter" in setup.notices[1]


async def test_a_posted_lineup_is_used_with_a_named_stand_in_for_a_rookie(services, bundled):
    usual = Club(bundled.season(2025), "NYY").side()
    ids = [ROOKIE, int(usual.bench[0].id), *(int(hitter.id) for hitter in usual.lineup[2:])]
    nine = [{"id": id, "fullName": "Kid Fresh", "primaryPosition": {"code": "6"}} for id in ids]
    setup = await set_up(services, bundled, scheduled(lineups={"homePlayers": nine}))
    home = setup.scenario.home
    assert (home.origin, home.lineup[0].position) == ("confirmed lineup", "SS")
    assert Directory.of(bundled, setup.scenario.settings).name(home.lineup[0]) == "Kid Fresh"
    assert [int(hitter.id) for hitter in home.lineup[1:]] == ids[1:]
    assert not {hitter.id for hitter in home.bench} & {hitter.id for hitter in home.lineup}


async def test_a_rookies_hand_is_asked_for_and_a_returning_starter_is_himself(services, bundled):
    people = {"people": [{"id": ROOKIE, "pitchHand": {"code": "L"}}]}
    services.pages["/api/v1/people"] = json.dumps(people).encode()
    setup = await set_up(services, bundled, scheduled(ROOKIE, COLE))
    assert "vs LHP" in setup.scenario.home.origin
    starter = setup.scenario.home.pitching.starter
    assert (starter.id, starter.season) == (str(COLE), 2024)


@pytest.mark.parametrize(
    ("day", "reason"), [(DAY, "no major league games"), (date(2026, 1, 5), "off-season")]
)
async def test_a_day_without_games_says_why(services, day, reason):
    services.pages[SCHEDULE] = b'{"dates": []}'
    with pytest.raises(NoGamesError, match=reason):
        await games_on(day)


async def test_every_game_of_a_recorded_day_becomes_a_scenario(services, bundled, shared_data):
    path = shared_data / "statsapi" / "schedule" / "bbsbh__schedule-20260707.json.gz"
    services.pages[SCHEDULE] = gzip.decompress(path.read_bytes())
    games = await games_on(date(2026, 7, 7))
    scenarios = [scheduled_scenario(bundled, game, Settings(2025)).scenario for game in games]
    assert len({side.team for scenario in scenarios for side in scenario.sides}) == 30


def test_days_are_read_year_first_or_refused():
    assert parse_day("2026/7/4") == parse_day(" 2026-07-04") == DAY
    assert (parse_day("Tomorrow") - parse_day("")).days == 1
    for text in ("04/07/2026", "2026-02-30", "0001-01-01"):
        with pytest.raises(BadInputError, match="a date like"):
            parse_day(text)


def test_the_command_lists_the_days_games(services, capsys):
    services.list_games([scheduled(home_starter=FRIED, gameNumber=2)])
    assert main(["schedule", "2026-07-04"]) == 0
    line = capsys.readouterr().out.splitlines()[-1]
    assert " ".join(line.split()) == "1 BOS at NYY (game 2) TBA vs Pat No608331 not posted"


def test_a_picked_game_is_a_code_that_opens_as_its_scenario(services, bundled, capsys):
    services.list_games([scheduled(ROOKIE, FRIED)])
    assert main(["schedule", "2026-07-04", "--pick", "2"]) == 2
    assert main(["schedule", "2026-07-04", "--pick", "1"]) == 0
    scenario = open_scenario(bundled, capsys.readouterr().out.strip())
    starter = scenario.away.pitching.starter
    assert Directory.of(bundled, scenario.settings).name(starter) == f"Pat No{ROOKIE}"


async def test_the_rest_of_a_suspended_game_is_marked_as_resumed(services):
    services.pages[SCHEDULE] = (SAMPLES / "schedule-resumed.json").read_bytes()
    titles = [game.title for game in await games_on(date(2025, 1, 14))]
    assert titles == ["SEA at TEX (resumed)", "SEA at TEX"]


@pytest.mark.parametrize(("hour", "today"), [(2, 3), (7, 3), (11, 4), (23, 4)])
def test_today_is_the_day_whose_games_are_being_played(monkeypatch, hour, today):
    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(2026, 7, 4, hour, tzinfo=UTC).astimezone(tz)

    monkeypatch.setattr("datastore.pipeline.sync.day.datetime", Clock)
    assert parse_day("today") == date(2026, 7, today)
