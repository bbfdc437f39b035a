"""The figures of a season, measured alike on simulated games and on real ones."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from datastore.analysis.validation.replay import Replayed
from datastore.clubs.real_games import RealGame
from datastore.models.league.arrays import league_of
from datastore.record.sides import SIDE_NAMES
from datastore.seasons.counts import league_rates
from datastore.seasons.game_totals import GAME_TOTALS
from datastore.seasons.games import GAMES
from datastore.seasons.line_scores import LINE_SCORES
from datastore.seasons.season import Season
from engine.arrays import Floats
from engine.baseball import HOME, INNINGS, OUTCOME_NAMES, OUTCOMES, STATES
from engine.game.stats import Bat, Pit
from engine.game.tally import MAX_RUNS
from engine.stats.log5 import OVERALL

BLOWOUT = 5
STATE_NAMES = [
    f"{state & 1}{state >> 1 & 1}{state >> 2 & 1}:{state >> 3}" for state in range(STATES)
]


@dataclass(frozen=True)
class SeasonFigures:
    share_of_games: dict[str, float]
    per_team_game: dict[str, float]
    by_inning: dict[str, list[float]]  # each side's runs a game in innings 1–9
    scoreless_first: float  # the share of games
    outcomes: dict[str, float]
    run_expectancy: dict[str, float]
    team_wins: dict[str, float]
    leading_share_of_saves: float  # the mean over teams


def simulated_figures(replayed: Replayed, real_games: int) -> SeasonFigures:
    scores, state_counts = replayed.scores, replayed.state_counts
    batting = np.sum([*replayed.hitters.values()], axis=0) / (2 * real_games)
    pitching = np.sum([*replayed.pitchers.values()], axis=0) / (2 * real_games)
    starts = [line for (_, started), line in replayed.pitchers.items() if started]
    starting = np.sum(starts, axis=0) / (2 * real_games)
    team_games, margins = 2 * scores.games, np.abs(np.arange(-MAX_RUNS, MAX_RUNS + 1))
    per_team_game = {
        "runs": batting[Bat.RUNS],
        "unearned_runs": pitching[Pit.RUNS] - pitching[Pit.EARNED_RUNS],
        "plate_appearances": batting[Bat.PLATE_APPEARANCES],
        "pitches": pitching[Pit.PITCHES],
        "pitchers": pitching[Pit.GAMES],
        "starter_outs": starting[Pit.OUTS],
        "starter_pitches": starting[Pit.PITCHES],
        "complete_games": starting[Pit.COMPLETE_GAMES],
        "shutouts_suffered": (scores.finals[0].sum() + scores.finals[:, 0].sum()) / team_games,
        "stolen_bases": batting[Bat.STOLEN_BASES],
        "caught_stealing": batting[Bat.CAUGHT_STEALING],
        "intentional_walks": batting[Bat.INTENTIONAL_WALKS],
        "sacrifice_bunts": batting[Bat.SACRIFICE_BUNTS],
        "sacrifice_flies": batting[Bat.SACRIFICE_FLIES],
        "double_plays": batting[Bat.DOUBLE_PLAYS],
        "errors": scores.errors.sum() / team_games,
        "pinch_hit_pa": scores.pinch_hitters.sum() / team_games,
    }
    shares = {
        "home_wins": scores.wins[HOME],
        "one_run": scores.margins[margins == 1].sum(),
        "five_or_more": scores.margins[margins >= BLOWOUT].sum(),
        "extra_innings": scores.extra_innings,
    }
    return SeasonFigures(
        {name: float(games / scores.games) for name, games in shares.items()},
        {name: float(mean) for name, mean in per_team_game.items()},
        dict(
            zip(SIDE_NAMES, (scores.line_score[:, :INNINGS] / scores.games).tolist(), strict=True)
        ),
        float(scores.first_inning[0, 0] / scores.games),
        _named(
            OUTCOME_NAMES, state_counts.events[:OUTCOMES] / state_counts.events[:OUTCOMES].sum()
        ),
        _named(STATE_NAMES, replayed.run_expectancy),
        dict(sorted(replayed.wins.items())),
        _leading_share(replayed.saves),
    )


def actual_figures(season: Season, replayed: Sequence[RealGame]) -> SeasonFigures:
    """The whole season's figures, except that wins and saves are those of the games replayed."""
    games = season.table(GAMES)
    margin, team_games = games["home_runs"] - games["away_runs"], 2 * len(games)
    runs = games[["away_runs", "home_runs"]].to_numpy()
    totals = {"runs": runs.sum(), "shutouts_suffered": (runs == 0).sum()}
    totals |= season.table(GAME_TOTALS).to_dict("records")[0]  # type: ignore[arg-type]
    shares = {
        "home_wins": margin > 0,
        "one_run": margin.abs() == 1,
        "five_or_more": margin.abs() >= BLOWOUT,
        "extra_innings": games["innings"] > games["scheduled_innings"],
    }
    innings = season.table(LINE_SCORES) / len(games)
    wins = dict.fromkeys(
        sorted({team for game in replayed for team in (game.away, game.home)}), 0.0
    )
    for game in replayed:
        wins[game.home] += game.home_runs > game.away_runs
        wins[game.away] += game.away_runs > game.home_runs
    winners = games["home"].where(margin > 0, games["away"])
    saved = games["game"].isin([game.game for game in replayed]) & (games["saving_pitcher"] != "")
    saves = Counter(zip(winners[saved], games.loc[saved, "saving_pitcher"], strict=True))
    return SeasonFigures(
        {name: float(happened.mean()) for name, happened in shares.items()},
        {name: float(total / team_games) for name, total in totals.items()},
        {side: innings[side].tolist() for side in SIDE_NAMES},
        float(innings["scoreless"].iloc[0]),
        _named(OUTCOME_NAMES, league_rates(season)[OVERALL]),
        _named(STATE_NAMES, league_of(season).run_expectancy),
        wins,
        _leading_share(saves),
    )


def _named(names: Sequence[str], values: Floats) -> dict[str, float]:
    return dict(zip(names, values.tolist(), strict=True))


def _leading_share(saves: Mapping[tuple[str, str], Floats] | Counter[tuple[str, str]]) -> float:
    """The mean share of a team's saves that its leader has, in one season or each of several."""
    by_team: dict[str, list[Floats]] = {}
    for (team, _), counts in saves.items():
        by_team.setdefault(team, []).append(np.atleast_1d(counts))
    seasons = [season for staff in by_team.values() for season in np.transpose(staff)]
    shares = [season.max() / season.sum() for season in seasons if season.any()]
    return float(np.mean(shares)) if shares else float("nan")
