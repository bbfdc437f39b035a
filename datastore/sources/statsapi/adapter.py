"""Finished games' feeds, gathered into a season's game log."""

import pandas as pd

from datastore.gamelog.game_rows import GameRows
from datastore.gamelog.log import PER_GAME, GameLog, Problem, conform
from datastore.gamelog.schema import SCHEMA
from datastore.sources.franchises import Franchise, franchises_of
from datastore.sources.statsapi.feed import Feed, Person, Team
from datastore.sources.statsapi.live import LiveFeed
from datastore.sources.statsapi.parks import park_id
from datastore.sources.statsapi.replay import Replay, Row
from datastore.sources.statsapi.responses import ROUNDS, PersonRef
from datastore.sources.statsapi.weather import reported_columns
from engine.baseball import Base, Position
from engine.errors import BadInputError

SOURCE = "mlb"

# Rows are packed into columns this often, which keeps a season's memory small.
GAMES_PER_BATCH = 100


class FeedLog:
    """Takes one season's feeds in any order. A game that can't be read costs only itself."""

    def __init__(self, season: int) -> None:
        self.season = season
        self.games: set[int] = set()
        self.problems: list[Problem] = []
        self._rows: dict[str, list[Row]] = {name: [] for name in PER_GAME}
        self._batches: dict[str, list[pd.DataFrame]] = {name: [] for name in PER_GAME}
        self._people: dict[int, Person] = {}
        self._teams: dict[str, Row] = {}
        self._parks: dict[str, Row] = {}

    def add(self, feed: Feed) -> None:
        if feed.about.game.pk in self.games:
            return
        try:
            replay = _replay(feed)
        except BadInputError as error:
            self.problems.append(Problem(feed.name, f"left out, because {error}"))
            return
        self.games.add(feed.about.game.pk)
        self.problems += replay.problems
        away, home = self._club(feed.about.teams.away), self._club(feed.about.teams.home)
        self._rows["games"].append(_game(feed) | _as_played(replay) | {"away": away, "home": home})
        for name in PER_GAME[1:]:
            self._rows[name] += getattr(replay, name)
        self._note_names(feed, replay)
        if len(self.games) % GAMES_PER_BATCH == 0:
            self._pack()

    def log(self) -> GameLog:
        self._pack()
        tables = {name: pd.concat(self._batches[name]) for name in PER_GAME}
        order = tables["games"].sort_values(["date", "game_number", "game_pk"])["game"]
        rank = {game: place for place, game in enumerate(order)}
        return GameLog(
            self.season,
            SOURCE,
            people=_table("people", [_person(self._people[id]) for id in sorted(self._people)]),
            teams=_table("teams", [self._teams[team] for team in sorted(self._teams)]),
            parks=_table("parks", [self._parks[park] for park in sorted(self._parks)]),
            problems=tuple(self.problems),
            **{
                name: rows.sort_values(
                    "game", key=lambda games: games.map(rank), kind="stable", ignore_index=True
                )
                for name, rows in tables.items()
            },
        )

    def _club(self, team: Team) -> str:
        club = club_of_feed(team, self.season)
        self._teams[club.team] = club._asdict()
        return club.team

    def _note_names(self, feed: Feed, replay: Replay) -> None:
        for row in replay.starters + replay.substitutions:
            player = int(row["player"])
            self._people[player] = feed.person(player)
        park = park_id(feed.about.venue)
        self._parks[park] = {"park": park, "name": feed.about.venue.name}

    def _pack(self) -> None:
        for name, rows in self._rows.items():
            self._batches[name].append(_table(name, rows))
            rows.clear()


def club_of_feed(team: Team, season: int) -> Franchise:
    """A team as it was known that season; only an unknown club keeps the feed's names."""
    code = team.abbreviation or str(team.id)
    new = Franchise(code, "", team.id, team.franchise_name, team.team_name, "", season)
    return franchises_of(season).get(team.id, new)


def rows_so_far(live: LiveFeed) -> tuple[GameRows, bool]:
    """A game's rows at any moment, and whether its latest half-inning had to be left out.

    Until both lineups are in, there are no starters.
    """
    feed, about = live.feed, live.feed.about
    away, home = (club_of_feed(t, about.game.season) for t in (about.teams.away, about.teams.home))
    nicknames = {away.team: away.nickname, home.team: home.nickname}
    line = _game(feed) | {"away": away.team, "home": home.team}
    try:
        replay = Replay(feed)
    except BadInputError:
        if feed.live.plays.all_plays[1:]:
            raise
        return GameRows(line, [], [], [], [], {}, nicknames), False
    men = {int(row["player"]) for row in replay.starters + replay.substitutions}
    men |= {man for each in live.reserves for man in each.bench + each.bullpen}
    people = {str(man): _person(feed.person(man)) for man in men}
    pitches, runner = replay.pitches, None
    if not replay.faults:
        pitches, runner = pitches + replay.unfinished_pitches, replay.runners.get(Base.SECOND)
    tables = replay.starters, replay.substitutions, replay.plays, pitches
    rows = GameRows(line, *tables, people, nicknames, str(runner.player) if runner else "")
    return rows, bool(replay.faults)


def _table(name: str, rows: list[Row]) -> pd.DataFrame:
    return conform(pd.DataFrame(rows), SCHEMA[name])


def _replay(feed: Feed) -> Replay:
    if not feed.about.status.played:
        raise BadInputError(f"it was not finished ({feed.about.status.detailed_state})")
    replay = Replay(feed)
    if not replay.plays:
        raise BadInputError("it has no plays that can be read")
    line = feed.live.linescore.teams
    if replay.score != [line.away.runs, line.home.runs]:
        replay.problems.append(Problem(feed.name, "its plays' runs differ from its final score"))
    return replay


def _as_played(replay: Replay) -> Row:
    positions = [row["position"] for row in replay.starters]
    return {"designated_hitter": Position.DESIGNATED_HITTER in positions, "innings": replay.inning}


def _game(feed: Feed) -> Row:
    about, live = feed.about, feed.live
    return {
        "game": str(about.game.pk),
        "game_pk": about.game.pk,
        "date": about.datetime.official_date,
        "game_number": about.game.game_number,
        "park": park_id(about.venue),
        "scheduled_innings": live.linescore.scheduled_innings,
        "away_runs": live.linescore.teams.away.runs,
        "home_runs": live.linescore.teams.home.runs,
        "winning_pitcher": _id(live.decisions.winner),
        "losing_pitcher": _id(live.decisions.loser),
        "saving_pitcher": _id(live.decisions.save),
        "round": ROUNDS.get(about.game.type, ""),
        **reported_columns(about.weather),
    }


def _id(person: PersonRef | None) -> str:
    return str(person.id) if person else ""


def _person(person: Person) -> Row:
    name = person.full_name or f"Player {person.id}"
    return {
        "player": str(person.id),
        "mlbam": str(person.id),
        "name": name,
        "short_name": person.use_last_name or name.split(" ", 1)[-1],
        "bats": person.bat_side.code if person.bat_side.code in ("L", "S") else "R",
        "throws": "L" if person.pitch_hand.code == "L" else "R",
        "born": person.birth_date,
    }
