"""How closely whole tables agree: expectancies with the real ones, and players with their rates."""

from collections.abc import Sequence
from itertools import islice

import numpy as np

from datastore.analysis.validation.replay import Replayed
from datastore.models.league.arrays import league_of
from datastore.models.manager.win_expectancy import WIN_EXPECTANCY
from datastore.seasons.library import Library
from datastore.seasons.season import Season
from datastore.simulation.matchups import Matchups
from engine import pools
from engine.arrays import Floats
from engine.baseball import HITS, Event
from engine.game.state_counts import StateCounts
from engine.game.stats import Bat, Pit
from engine.scenario import Hitter, Pitcher

POOLED_SEASONS = 4
FEWEST_VISITS = 300
# A regular has at least this share of the plate appearances of the busiest in his role.
REGULAR = 0.4


def run_expectancy_error(replayed: Replayed, season: Season) -> float:
    """The mean absolute error, weighted by how often each base-out state comes up."""
    errors = np.abs(replayed.run_expectancy - league_of(season).run_expectancy)
    return float(np.average(errors, weights=replayed.state_counts.early_visits))


def win_expectancy_error(state_counts: StateCounts, library: Library, year: int) -> float:
    """The weighted mean absolute error, over states that the nearest seasons saw often enough."""
    visits, wins = np.zeros((2, state_counts.visits.size))
    nearest = (each for each in library.by_nearness(year) if each.has(WIN_EXPECTANCY))
    for season in islice(nearest, POOLED_SEASONS):
        table = season.table(WIN_EXPECTANCY)
        visits[table["spot"]] += table["visits"]
        wins[table["spot"]] += table["home_wins"]
    common = (visits >= FEWEST_VISITS) & (state_counts.visits.ravel() > 0)
    if not common.any():
        return float("nan")
    simulated = state_counts.home_wins.ravel()[common] / state_counts.visits.ravel()[common]
    errors = np.abs(simulated - wins[common] / visits[common])
    return float(np.average(errors, weights=visits[common]))


def r_squared(first: Sequence[float] | Floats, second: Sequence[float] | Floats) -> float:
    if len(first) < 3 or not np.ptp(first) or not np.ptp(second):
        return float("nan")
    return float(np.corrcoef(first, second)[0, 1] ** 2)


def hitters_fit(matchups: Matchups, replayed: Replayed) -> dict[str, float]:
    """R² of regulars' simulated rates against the model's for them, facing average pitching."""
    players, lines = _regulars(replayed.hitters, Bat.PLATE_APPEARANCES)
    rates = matchups.chances([*map(Hitter, players)], [Pitcher(pools.AVERAGE)])[:, 0]
    free = rates[:, Event.WALK] + rates[:, Event.HIT_BY_PITCH]
    hits, turns, at_bats = rates[:, HITS], lines[Bat.PLATE_APPEARANCES], lines[Bat.AT_BATS]
    reached = lines[Bat.HITS] + lines[Bat.WALKS] + lines[Bat.HIT_BY_PITCH]
    walks = lines[Bat.WALKS] - lines[Bat.INTENTIONAL_WALKS]
    return {
        "hitters_avg": r_squared(lines[Bat.HITS] / at_bats, hits.sum(axis=1) / (1 - free)),
        "hitters_obp": r_squared(reached / turns, hits.sum(axis=1) + free),
        "hitters_slg": r_squared(
            lines[Bat.TOTAL_BASES] / at_bats, hits @ [1, 2, 3, 4] / (1 - free)
        ),
        "hitters_k": r_squared(lines[Bat.STRIKEOUTS] / turns, rates[:, Event.STRIKEOUT]),
        "hitters_bb": r_squared(walks / turns, rates[:, Event.WALK]),
    }


def pitchers_fit(matchups: Matchups, replayed: Replayed, *, starters: bool) -> dict[str, float]:
    """R² of regulars' simulated rates against the model's, and of runs per out against wOBA."""
    in_role = {man: line for (man, role), line in replayed.pitchers.items() if role == starters}
    players, lines = _regulars(in_role, Pit.BATTERS)
    if not players:
        return {}
    rates = matchups.chances([Hitter(pools.AVERAGE)], [*map(Pitcher, players)])[0]
    role, faced = "starters" if starters else "relievers", lines[Pit.BATTERS]
    woba = rates @ matchups.league.woba_weights
    return {
        f"{role}_k": r_squared(lines[Pit.STRIKEOUTS] / faced, rates[:, Event.STRIKEOUT]),
        f"{role}_bb": r_squared(lines[Pit.WALKS] / faced, rates[:, Event.WALK]),
        f"{role}_hr": r_squared(lines[Pit.HOME_RUNS] / faced, rates[:, Event.HOME_RUN]),
        f"{role}_runs": r_squared(lines[Pit.RUNS] / lines[Pit.OUTS], woba),
    }


def _regulars(lines: dict[str, Floats], turns: int) -> tuple[list[str], Floats]:
    """The regulars' ids, and their lines as [stat, player]."""
    real = {player: line for player, line in lines.items() if not pools.is_pool(player)}
    busiest = max((line[turns] for line in real.values()), default=0)
    players = [player for player, line in real.items() if line[turns] > REGULAR * busiest]
    return players, np.array([real[player] for player in players]).T
