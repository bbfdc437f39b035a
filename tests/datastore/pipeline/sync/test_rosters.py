import asyncio
import gzip
import json
from datetime import date

import msgspec
import pytest

from datastore.clubs.league import Clubs
from datastore.files.steps import unwatched
from datastore.models.rosters.listed import rosters_path
from datastore.pipeline.sync.rosters import sync_rosters
from datastore.seasons.library import Library
from datastore.sources.client import MLB, connect
from datastore.sources.statsapi.schedule import read_schedule
from engine.errors import BenchcoachError
from engine.scenario import Player, RosterMove, Settings
from tests.support.services import listing, services  # noqa: F401

TODAY = date(2024, 10, 1)
YANKEES, RED_SOX = (f"/api/v1/teams/{team}/roster" for team in (147, 111))
RECORDED = "pymlb_statsapi__roster_rosterType=active_teamId=147_season=2024.json.gz"
JUDGE, DEVERS, GLEYBER = 592450, 646240, 650402


@pytest.fixture
def recorded(shared_data):
    """The Yankees' whole season of 2024, which MLB gave in answer to a request for "active"."""
    path = shared_data / "statsapi/other" / RECORDED
    answer = json.loads(gzip.decompress(path.read_bytes()))
    return answer.get("response", answer)


def entry(player, status="A", name="", position="5"):
    person = {"id": player, "fullName": name, "batSide": {"code": "L"}}
    return {"person": person, "position": {"code": position}, "status": {"code": status}}


def serve(services, roster, active_type="active"):  # noqa: F811
    def answer():
        is_active = services.requests[-1].endswith("=active")
        rows = [each for each in roster if each["status"]["code"] == "A" or not is_active]
        kind = active_type if is_active else "fullSeason"
        return json.dumps({"roster": rows, "rosterType": kind}).encode()

    services.pages |= {YANKEES: answer, RED_SOX: answer}


def sync(state="S", today=TODAY):
    async def run():
        games = read_schedule(json.dumps({"dates": [{"games": [listing(1, state)]}]}).encode())
        async with connect(MLB) as client:
            return await sync_rosters(client, 2024, games, today, unwatched)

    return " ".join(asyncio.run(run()))


def yankees(day=None, moves=()):
    """The Yankees of a 2024 that came from MLB."""
    library = Library()
    season = library.season(2024)
    season.summary = msgspec.structs.replace(season.summary, source="mlb")
    clubs = Clubs(library, Settings(2024), day, moves)
    club = clubs["NYY"]
    return club, [
        clubs.directory.name(man) for man in (*club.hitters, *club.rotation, *club.bullpen)
    ]


def test_the_club_is_mlbs_active_roster_with_its_injured_list(services, recorded):  # noqa: F811
    serve(services, recorded["roster"])
    assert "MLB's of 2024-10-01" in sync()
    club, _ = yankees()
    active = [each["person"] for each in recorded["roster"] if each["status"]["code"] == "A"]
    men = {man.id for man in (*club.hitters, *club.rotation, *club.bullpen)}
    assert len(men) >= 24 and men <= {str(each["id"]) for each in active}
    assert [each.reason for each in club.out] == ["60-day injured list"]
    assert club.availability == "MLB's active roster of Oct 1"
    assert "inferred" in yankees(date(2024, 7, 1))[0].availability


def test_an_injury_a_trade_and_a_debut_count_before_any_game_shows_them(services, recorded):  # noqa: F811
    roster = [each for each in recorded["roster"] if each["person"]["id"] not in (JUDGE, GLEYBER)]
    serve(services, [*roster, entry(JUDGE, "D10"), entry(DEVERS), entry(9, name="New Kid")])
    sync()
    club, names = yankees()
    assert str(DEVERS) in [hitter.id for hitter in club.lineup("R")]
    assert "New Kid" in names and not {"Aaron Judge", "Gleyber Torres"} & set(names)
    assert (Player(str(JUDGE)), "10-day injured list") in club.out
    healed, names = yankees(moves=(RosterMove(Player(str(JUDGE)), "NYY"),))
    assert "Aaron Judge" in names and len(healed.out) == len(club.out) - 1


def test_a_whole_seasons_roster_is_not_taken_for_the_active_one(services, recorded):  # noqa: F811
    serve(services, recorded["roster"], active_type=recorded["rosterType"])
    assert "not an active roster" in sync()
    assert "inferred" in yankees()[0].availability


def test_a_failure_keeps_the_stored_rosters_until_the_season_ends(services):  # noqa: F811
    serve(services, [entry(player) for player in range(26)])
    sync()
    stored = rosters_path(2024).read_bytes()
    services.faults[YANKEES] = [403]
    assert "were not updated" in sync()
    assert rosters_path(2024).read_bytes() == stored
    services.requests.clear()
    assert sync(state="F") == "" and not services.requests and not rosters_path(2024).exists()


@pytest.mark.parametrize(("text", "cause"), [('{"version": 2}', "newer"), ("{", "sync 2024")])
def test_a_newer_or_damaged_file_is_named(text, cause):
    rosters_path(2024).parent.mkdir(parents=True)
    rosters_path(2024).write_text(text)
    with pytest.raises(BenchcoachError, match=cause):
        yankees()
