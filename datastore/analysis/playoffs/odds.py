"""One postseason's bracket, which the user can edit, and each club's chance of every round."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from datastore.analysis.playoffs.bracket import BYE, Field, Strengths, rounds_of, shares_of
from datastore.analysis.playoffs.seeding import Seeding, wins_between
from datastore.seasons.alignment import divisions_of, postseason_of
from datastore.seasons.games import teams_of
from datastore.seasons.season import Season
from engine.arrays import Bools, Floats, Ints
from engine.errors import BadInputError

DRAWS = 100_000


@dataclass(frozen=True)
class Bracket:
    seeds: tuple[tuple[str, tuple[str, ...]], ...]  # each league with its clubs, best seed first
    winners: tuple[str, ...] = ()  # a club is listed once for each series that it is given

    @property
    def teams(self) -> list[str]:
        return [team for _, teams in self.seeds for team in teams]

    def with_seed(self, league: str, seed: int, team: str) -> Self:
        """Put a club in a seed, from 1. If it is in the bracket already, the two change places."""
        teams = dict(self.seeds).get(league, ())
        if not 1 <= seed <= len(teams):
            known = " and ".join(f"{name}1 to {name}{len(each)}" for name, each in self.seeds)
            raise BadInputError(f"no seed {league}{seed}; there are {known}")
        swap = {teams[seed - 1]: team, team: teams[seed - 1]}
        seeds = tuple(
            (name, tuple(swap.get(man, man) for man in each)) for name, each in self.seeds
        )
        return replace(self, seeds=seeds, winners=())

    def with_winner(self, team: str) -> Self:
        if team not in self.teams:
            raise BadInputError(f"{team} is not in the bracket, which has {', '.join(self.teams)}")
        return replace(self, winners=(*self.winners, team))


class BracketLine(NamedTuple):
    """The club likeliest to be on a line of the bracket, and its chance. Blank is a bye."""

    team: str
    chance: float


class BracketOdds(NamedTuple):
    bracket: Bracket
    rounds: list[str]  # their names
    lines: list[list[BracketLine]]  # by round, from top to bottom, and last the champion
    reaches: dict[str, list[float]]  # each club's chance of each round, and last of the title


def bracket_of(season: Season, games: pd.DataFrame, seed: int = 1) -> Bracket:
    """Seed the clubs by the results of those games."""
    teams = teams_of(season)
    wins = wins_between(teams, games)[None]
    field = Seeding(
        wins, divisions_of(season), postseason_of(season.year), np.random.default_rng(seed)
    ).field
    return Bracket(
        tuple(
            (name, tuple(teams[club] for club in seeds[0])) for name, seeds in field.seeds.items()
        )
    )


def field_of(season: Season, bracket: Bracket, games: pd.DataFrame, draws: int = 1) -> Field:
    """Return the bracket with its clubs numbered in order, the same for each of so many draws."""
    teams, divisions = bracket.teams, divisions_of(season)
    wins = wins_between(teams_of(season), games)
    records = pd.Series(
        (wins.sum(axis=1) + 0.5) / (wins.sum(axis=0) + wins.sum(axis=1) + 1), teams_of(season)
    )
    seeds = {
        name: np.tile(np.array([teams.index(team) for team in each], int), (draws, 1))
        for name, each in bracket.seeds
    }
    numbered = pd.factorize(pd.Series([divisions.get(team) for team in teams], dtype=object))[0]
    return Field(seeds, np.tile(records.reindex(teams).fillna(0).to_numpy(), (draws, 1)), numbered)


def bracket_odds(
    season: Season,
    bracket: Bracket,
    games: pd.DataFrame,
    strengths: Strengths,
    talent_error: float,
    seed: int,
) -> BracketOdds:
    """Draw the postseason many times. `strengths` are those of the bracket's clubs, in order."""
    teams, rules, rng = bracket.teams, postseason_of(season.year), np.random.default_rng(seed)
    errors, draws = rng.normal(0, talent_error, (len(teams), DRAWS)), np.arange(DRAWS)[:, None]
    given = np.tile([Counter(bracket.winners)[team] for team in teams], (DRAWS, 1))

    def play(number: int, hosts: Ints, visitors: Ints) -> Bools:
        is_played = (hosts != BYE) & (visitors != BYE)
        host_wins, visitor_wins = (
            (given[draws, clubs] > 0) & is_played for clubs in (hosts, visitors)
        )
        if (clash := np.argwhere(host_wins & visitor_wins)).size:
            one, other = (teams[clubs[tuple(clash[0])]] for clubs in (hosts, visitors))
            raise BadInputError(f"{one} and {other} can't both win the {rules.rounds[number].name}")
        for clubs, wins in ((hosts, host_wins), (visitors, visitor_wins)):
            np.subtract.at(given, (draws, clubs), wins)
        edges = errors[hosts, draws] - errors[visitors, draws]
        return (
            strengths.play(rules.rounds[number], hosts, visitors, edges, rng) | host_wins
        ) & ~visitor_wins

    rounds = list(rounds_of(field_of(season, bracket, games, DRAWS), rules, play, rng))
    if given.any():
        raise BadInputError(f"{teams[given[0].argmax()]} has no more series to win")
    reaches = np.array([shares_of(clubs, len(teams)) for clubs in rounds]).T.tolist()
    return BracketOdds(
        bracket,
        [each.name for each in rules.rounds],
        [[_likeliest(teams, shares_of(line, len(teams))) for line in clubs.T] for clubs in rounds],
        dict(zip(teams, reaches, strict=True)),
    )


def _likeliest(teams: Sequence[str], chances: Floats) -> BracketLine:
    return BracketLine(teams[int(chances.argmax())] if chances.any() else "", float(chances.max()))
