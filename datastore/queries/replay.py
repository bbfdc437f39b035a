"""A real game, with our win chances and its managers' moves graded."""

import os
from pathlib import Path

from datastore.analysis.real.finding import Wanted, at_hand, game_pk_of, in_file
from datastore.analysis.real.following import FollowedGame
from datastore.analysis.real.game import ReplayedGame
from datastore.analysis.real.play_by_play import PlayByPlay
from datastore.analysis.real.timeline import Timeline
from datastore.pipeline.sync.day import parse_day
from datastore.pipeline.sync.terms import show_terms_once
from datastore.queries.caller import Answer, Caller
from datastore.reports.real.broadcast import RealBroadcast
from datastore.reports.real.recap import real_tables, replay_document
from datastore.seasons.library import Library
from datastore.seasons.lookup import find_team
from datastore.sources.franchises import franchise_of, franchises_of
from engine.errors import BadInputError
from engine.scenario import Settings


def find_game(library: Library, game: str, day: str | None) -> PlayByPlay | Wanted:
    """A game by its id, its feed file, or a team and a day. One not at hand stays `Wanted`."""
    wanted = wanted_on(library, game, day) if day else Wanted.by_id(game) or in_file(_file(game))
    return (at_hand(library, wanted) or wanted) if isinstance(wanted, Wanted) else wanted


async def timeline_of(caller: Caller, settings: Settings, game: PlayByPlay | Wanted) -> Timeline:
    if isinstance(game, Wanted):
        show_terms_once(caller.notice)
        caller.notice("That game's plays are not stored, so they are fetched from MLB.")
        timeline = await FollowedGame(caller.library, settings, await game_pk_of(game)).now()
    else:
        timeline = Timeline(caller.library, settings, game)
    caller.notice(*timeline.notices)
    return timeline


def replay(broadcast: RealBroadcast) -> Answer:
    return Answer(replay_document(broadcast), real_tables(broadcast))


def wanted_on(library: Library, team: str, day: str) -> Wanted:
    """A team's game of a day, with the team under its name of that year."""
    date = parse_day(day)
    season = library.nearest(date.year)
    code = find_team(season, team)
    club = franchises_of(date.year).get(franchise_of(code, season.year) or 0)
    return Wanted(day=date, team=club.team if club and season.year != date.year else code)


def computed(timeline: Timeline) -> RealBroadcast:
    """The whole game so far, with its odds and grades."""
    game = ReplayedGame(timeline)
    game.compute_odds()
    game.compute_grades()
    return RealBroadcast(game)


def _file(game: str) -> Path:
    if not os.path.isfile(path := os.path.expanduser(game)):  # noqa: PTH111, PTH113 (Path's raise)
        raise BadInputError(
            f"no game or file {game!r}; give a gamePk, a Retrosheet id such as LAN202410250, "
            "a saved feed, or a team with --day"
        )
    return Path(path)
