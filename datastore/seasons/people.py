"""A season's players, and the pools that can stand in their place."""

from dataclasses import dataclass

from datastore.seasons.counts import counts_of
from datastore.seasons.games import TEAMS
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine import pools
from engine.baseball import POSITION_NAMES, SLOTS
from engine.scenario import MLB


@dataclass(frozen=True)
class Person:
    id: str
    season: int
    name: str
    short_name: str
    team: str = MLB
    position: str = ""
    bats: str = ""  # L, R or S; blank for a pool of both
    throws: str = ""
    hits: bool = False  # both, for a two-way player
    pitches: bool = False
    plate_appearances: int = 0
    batters_faced: int = 0
    games_pitched: int = 0
    starts: int = 0
    outs: int = 0
    outs_starting: int = 0

    @property
    def is_pool(self) -> bool:
        return pools.is_pool(self.id)

    @property
    def is_starter(self) -> bool:
        """Whether he started at least half of the games that he pitched in."""
        return self.starts > 0 and 2 * self.starts >= self.games_pitched


def people_of(season: Season) -> dict[str, Person]:
    """Players and pools by id."""
    return season.derived(_people)


def aliases_of(season: Season) -> dict[str, str]:
    """From either source's id for a player to the one that this season uses."""
    return season.derived(_aliases)


def team_names(season: Season) -> dict[str, str]:
    """Nicknames by abbreviation, with MLB's."""
    teams = season.table(TEAMS)
    names = zip(teams["team"], teams["nickname"], strict=True)
    return {MLB: MLB} | {team: nickname or team for team, nickname in names}


def _people(season: Season) -> dict[str, Person]:
    table = season.table(PEOPLE).rename(columns={"player": "id"}).assign(season=season.year)
    table["position"] = table["position"].map(dict(enumerate(POSITION_NAMES)))
    columns = [table[field].tolist() for field in Person.__dataclass_fields__]
    players = [Person(*row) for row in zip(*columns, strict=True)]
    return {person.id: person for person in (*players, *_pools(season))}


def _aliases(season: Season) -> dict[str, str]:
    table = season.table(PEOPLE)
    return {
        alias: player
        for source in ("mlbam", "retrosheet")
        for alias, player in zip(table[source].tolist(), table["player"].tolist(), strict=True)
        if alias
    }


def _pools(season: Season) -> list[Person]:
    def pool(
        pool_id: str, name: str, short_name: str, *roles: str, team: str = MLB, throws: str = ""
    ) -> Person:
        return Person(
            pool_id,
            season.year,
            name,
            short_name,
            team,
            throws=throws,
            hits=HITTER in roles,
            pitches=PITCHER in roles,
            plate_appearances=int(counts_of(season, HITTER)[pool_id].sum()),
            batters_faced=int(counts_of(season, PITCHER)[pool_id].sum()),
        )

    found = [
        pool(pools.AVERAGE, "MLB average", "MLB avg", HITTER, PITCHER),
        pool(pools.AVERAGE_RHP, "MLB-average RHP", "MLB RHP", PITCHER, throws="R"),
        pool(pools.AVERAGE_LHP, "MLB-average LHP", "MLB LHP", PITCHER, throws="L"),
        pool(pools.REPLACEMENT, "Replacement level", "Replacement", HITTER, PITCHER),
        pool(pools.BULK_RELIEF, "MLB bulk relief", "Bulk relief", PITCHER),
        pool(pools.POSITION_PLAYERS, "Position player", "Pos. player", PITCHER),
        pool(pools.PITCHERS, "Pitcher batting", "Pitcher", HITTER),
    ]
    for team, nickname in team_names(season).items():
        found.append(
            pool(pools.bullpen(team), f"{nickname} bullpen", f"{team} pen", PITCHER, team=team)
        )
        found += [
            pool(
                pools.spot(team, slot),
                f"{nickname} #{slot + 1}",
                f"{team} #{slot + 1}",
                HITTER,
                team=team,
            )
            for slot in range(SLOTS)
        ]
    return found
