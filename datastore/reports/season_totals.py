"""A season's totals, as `season`, `import` and `sync` report them."""

from typing import Any

from datastore.files.result_table import ResultTable, Style
from datastore.files.wording import counted
from datastore.gamelog.views import OUTCOME_COLUMNS
from datastore.seasons.counts import real_lines
from datastore.seasons.games import TEAMS
from datastore.seasons.people import people_of
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.season import Season
from engine.baseball import GAME_OUTS

COUNT_COLUMNS = dict.fromkeys(OUTCOME_COLUMNS, Style.WHOLE)


def totals(season: Season) -> dict[str, Any]:
    """The JSON of a season. Teams go by Retrosheet's codes, to be checked against its totals."""
    teams, hitters = season.table(TEAMS), real_lines(season, HITTER)
    codes = teams["retrosheet"].where(teams["retrosheet"] != "", teams["team"])
    return {
        "season": season.year,
        "games": season.summary.games,
        "runs": int(teams["season_runs"].sum()),
        "outcomes": hitters.sum().to_dict(),
        "team_runs": dict(sorted(zip(codes, teams["season_runs"].tolist(), strict=True))),
        "hitters": hitters.T.to_dict("list"),
        "pitchers": real_lines(season, PITCHER).T.to_dict("list"),
        "source": season.summary.source,
        "borrowed": season.summary.borrowed,
    }


def headline(season: Season) -> str:
    summary = season.summary
    return (
        f"{season.year}: {counted(summary.games, 'game')}, "
        f"{summary.first_day} to {summary.last_day}, from {summary.source}"
    )


def league_tables(season: Season) -> list[ResultTable]:
    teams = season.table(TEAMS).sort_values("season_runs", ascending=False, kind="stable")
    teams = teams.assign(per_27=GAME_OUTS * teams["runs"] / teams["outs"].clip(lower=1))
    return [
        ResultTable(
            f"{season.year}-outcomes",
            "Plate appearances by outcome",
            COUNT_COLUMNS,
            [real_lines(season, HITTER).sum().tolist()],
        ),
        ResultTable(
            f"{season.year}-teams",
            "Teams",
            dict.fromkeys(["Team", "Name"], Style.TEXT)
            | dict.fromkeys(["W", "L", "R"], Style.WHOLE)
            | {"R per 27 outs": Style.HUNDREDTHS},
            teams[["team", "nickname", "wins", "losses", "season_runs", "per_27"]]
            .to_numpy()
            .tolist(),
        ),
    ]


def player_tables(season: Season) -> list[ResultTable]:
    people = people_of(season)
    return [
        ResultTable(
            f"{season.year}-{role}s",
            f"{role.title()}s",
            dict.fromkeys(["Id", "Name", "Team"], Style.TEXT) | COUNT_COLUMNS,
            [
                [player, people[player].name, people[player].team, *counts]
                for player, *counts in real_lines(season, role).itertuples()
            ],
        )
        for role in (HITTER, PITCHER)
    ]
