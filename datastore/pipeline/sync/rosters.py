"""Downloads the active rosters and injured lists of a season under way."""

from collections.abc import Sequence
from datetime import date

from datastore.files.disk import disk_errors
from datastore.files.steps import Watcher, counting
from datastore.models.rosters.listed import Rosters, RosterSpot, rosters_path, store_rosters
from datastore.sources.client import Client, UnavailableError
from datastore.sources.franchises import franchises_of
from datastore.sources.statsapi.codes import POSITIONS
from datastore.sources.statsapi.responses import REGULAR_SEASON
from datastore.sources.statsapi.rosters import RosterEntry, read_roster
from datastore.sources.statsapi.schedule import Listing, played_games
from engine.baseball import POSITION_NAMES, Position
from engine.errors import BenchcoachError

FEWEST_ACTIVE = 20  # with fewer, the answer is not a team's whole roster


async def sync_rosters(
    client: Client, year: int, listings: Sequence[Listing], today: date, watch: Watcher
) -> list[str]:
    """Store today's rosters if games are still to come, and return what the user should know.

    A failure leaves the stored ones, and never stops the games from being stored.
    """
    games = [game for game in listings if game.game_type == REGULAR_SEASON]
    settled = {*played_games(games), *(game.game_pk for game in games if game.status.cancelled)}
    if today.year != year or all(game.game_pk in settled for game in games):
        with disk_errors("remove a finished season's rosters"):
            rosters_path(year).unlink(missing_ok=True)
        return []
    listed = {side.team.id for game in games for side in (game.teams.away, game.teams.home)}
    clubs = [club for club in franchises_of(year).values() if club.statsapi in listed]
    progress, teams = counting("Downloading rosters", watch), {}
    try:
        for done, club in enumerate(clubs, 1):
            teams[club.team] = await _team(client, club.statsapi, today)
            progress(done, len(clubs))
    except BenchcoachError as error:
        return [f"MLB's rosters were not updated ({error}); newer games show who is available."]
    store_rosters(year, Rosters(today, teams))
    return [f"Active rosters and injured lists are MLB's of {today}."]


async def _team(client: Client, team: int, day: date) -> list[RosterSpot]:
    path = f"/api/v1/teams/{team}/roster?date={day}&hydrate=person&rosterType="
    active = await client.get(f"{path}active", read_roster)
    # A whole season's roster calls everyone active who is not hurt or gone, minor leaguers too.
    if active.roster_type != "active" or len(active.roster) < FEWEST_ACTIVE:
        raise UnavailableError("MLB's answer is not an active roster")
    reserves = await client.get(f"{path}40Man", read_roster)
    playing = {entry.person.id for entry in active.roster}
    hurt = [each for each in reserves.roster if each.injured_list and each.person.id not in playing]
    return [_spot(entry) for entry in (*active.roster, *hurt)]


def _spot(entry: RosterEntry) -> RosterSpot:
    person = entry.person
    return RosterSpot(
        str(person.id),
        person.full_name or f"Player {person.id}",
        POSITION_NAMES[POSITIONS.get(entry.position.code, Position.NONE)],
        person.bat_side.code if person.bat_side.code in ("L", "R", "S") else "",
        person.pitch_hand.code if person.pitch_hand.code in ("L", "R") else "",
        entry.injured_list,
    )
