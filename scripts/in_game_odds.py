"""Scores our win chance at the start of each half-inning against the league's table.

From the checkout, with the game logs of those seasons and the ones before them imported:

    python -m scripts.in_game_odds 2024 2025 [--endings 1000] [--games N]

As in `backtest`, everything is fitted on the games before June 26, and the games from then on are
scored. Each moment is a Situation, which holds only what had happened by then.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from typing import Any

import numpy as np
import pandas as pd

from datastore.analysis.backtest.games import debuts_in, lineup_cards, scenarios_of
from datastore.analysis.backtest.past import Past
from datastore.analysis.backtest.trial import DEFAULT_SPLIT
from datastore.clubs.real_games import real_games
from datastore.models.manager.win_expectancy import WIN_EXPECTANCY
from datastore.pipeline.upgrade import UserLibrary
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import PreparedGame, prepare
from datastore.simulation.situations import placed
from engine.arrays import Floats
from engine.baseball import AWAY, HOME, PLATE_EVENTS, SLOTS, STATES, Position
from engine.game.bulk import play_games
from engine.game.habits import LAST_INNING, MAX_LEAD, MOMENT_SHAPE
from engine.game.live import Game
from engine.scenario import Settings
from engine.situation import Dugout, Situation

LEADS = np.arange(-MAX_LEAD, MAX_LEAD + 1)


def moments_of(
    library: Library, year: int, endings: int, most: int | None
) -> Iterator[dict[str, Any]]:
    log, split = library.log(year), date(year, *DEFAULT_SPLIT)
    past, season = Past(library, log, split), library.season(year)
    games = [game for game in real_games(season).values() if game.date >= split][:most]
    cards = lineup_cards(past, season, debuts_in(log))
    table, smoothed = league_tables(past.library)
    plays, changes = log.plays.groupby("game"), log.substitutions.groupby("game")
    scenarios = scenarios_of(past, cards, games, Settings(year))
    for number, (game, scenario) in enumerate(zip(games, scenarios, strict=True)):
        rows = plays.get_group(game.game)
        if game.home_runs == game.away_runs or (rows["side"] != rows["half"]).any():
            continue
        prepared = prepare(past.library, scenario)
        entries = changes.get_group(game.game) if game.game in changes.groups else rows[:0]
        for play, start in half_innings(past, prepared, rows, entries):
            first = (year * 10_000 + number) * 10**6 + play.play * endings
            numbers = range(first, first + endings)
            wins = play_games(start.setup, start.state, 1, numbers, box_scores=False).scores.wins
            lead = np.clip(play.score - play.opponent_score, -MAX_LEAD, MAX_LEAD)
            spot = min(play.inning, LAST_INNING) - 1, play.half, lead + MAX_LEAD, play.bases
            yield {
                "game": game.game,
                "year": year,
                "inning": play.inning,
                "won": float(game.home_runs > game.away_runs),
                "ours": 0.5 + (wins[HOME] - wins[AWAY]) / (2 * endings),
                "table": table[spot],
                "smoothed": smoothed[spot],
            }


def half_innings(
    past: Past, prepared: PreparedGame, plays: pd.DataFrame, changes: pd.DataFrame
) -> Iterator[tuple[Any, Game]]:
    """Each half's first play, and the game before any change that was made for that half."""
    up, pitched = [0, 0], [[squad.pitchers[0].id] for squad in prepared.squads]
    work: dict[str, Counter[str]] = defaultdict(Counter)
    entries, half = list(changes.itertuples()), None

    def dugout(side: int) -> Dugout:
        squad, (*used, pitcher) = prepared.squads[side], pitched[side]
        staff = {man.id for man in squad.pitchers}
        stand_in = pitcher if pitcher in staff else squad.pitchers[squad.pooled_index].id
        line = work[pitcher]
        gone = tuple(man for man in used if man in staff and man != stand_in)
        return Dugout(up[side], stand_in, line["pitches"], line["batters"], gone)

    for play in plays.itertuples():
        if half != (half := (play.inning, play.half)):
            score = (play.score, play.opponent_score)[:: 1 if play.half == AWAY else -1]
            now = Situation(*half, score, dugouts=(dugout(AWAY), dugout(HOME)))
            game = placed(prepared.setup, prepared.squads, now)
            game.defense.finished_inning = play.inning > 1
            for change in entries:
                if change.play < play.play and change.slot >= 0:
                    game = with_change(past, prepared, game, change)
            yield play, game
        pitcher, staff = past.pitcher(play.on_mound).id, pitched[1 - play.half]
        staff += [pitcher] * (pitcher != staff[-1])
        is_done = play.event < PLATE_EVENTS
        work[pitcher].update(pitches=max(play.pitches, 0), batters=int(is_done))
        up[play.half] = (play.slot + is_done) % SLOTS


def with_change(past: Past, prepared: PreparedGame, game: Game, change: Any) -> Game:
    """A substitute who is not on the bench that was foreseen leaves the lineup as it was."""
    squad = prepared.squads[change.side]
    men, man = [each.id for each in squad.hitters], past.hitter(change.player).id
    if man not in men or change.position == Position.PITCHER:
        return game
    post = game.state.teams[change.side].slots[change.slot].post
    position = change.position if change.position < Position.PINCH_HITTER else post
    return game.with_substitute(change.side, change.slot, men.index(man), position)


def league_tables(library: Library) -> tuple[Floats, Floats]:
    """The home team's share of wins by [inning, half, lead, state], and the same made smooth.

    Smoothing pulls each cell toward a logistic curve in the lead, fitted for its half-inning.
    """
    counts = pd.concat(library.season(year).table(WIN_EXPECTANCY) for year in library.years())
    shape = (*MOMENT_SHAPE, STATES)
    visits, wins = (
        np.bincount(counts["spot"], counts[name], np.prod(shape)).reshape(shape)
        for name in ("visits", "home_wins")
    )
    curves = np.full(shape, 0.5)
    for inning, half, state in np.ndindex(LAST_INNING, 2, 3):  # a half begins in one of these
        cells = inning, half, slice(None), state
        curves[cells] = logistic_curve(wins[cells], visits[cells])
    return (wins + 0.5) / (visits + 1), (wins + 100 * curves) / (visits + 100)


def logistic_curve(wins: Floats, visits: Floats) -> Floats:
    terms, weights = np.column_stack([np.ones(len(LEADS)), LEADS]), np.zeros(2)
    for _ in range(25):
        curve = 1 / (1 + np.exp(-terms @ weights))
        slope = terms.T @ (wins - visits * curve) - 0.01 * weights
        bend = terms.T * (visits * curve * (1 - curve)) @ terms + 0.01 * np.eye(2)
        weights += np.linalg.solve(bend, slope)
    return curve


def mean_and_error(values: "pd.Series[float]", games: "pd.Series[str]") -> tuple[float, float]:
    """A game's moments all share its result, so the error is that of a sample of games."""
    sums = (values - values.mean()).groupby(games).sum()
    return values.mean(), float(np.linalg.norm(sums) / len(values))


def report(moments: pd.DataFrame, endings: int) -> None:
    print(f"{moments['game'].nunique():,} games, {len(moments):,} half-innings, {endings} endings")
    print("| Moments | Ours | Table | Ours less table | Smoothed | Ours less smoothed |")
    thirds = pd.cut(moments["inning"], [0, 3, 6, 99], labels=["1-3", "4-6", "7 on"])
    groups = [*moments.groupby("year"), *moments.groupby(thirds, observed=True)]
    for name, rows in [("All", moments), *groups]:
        ours = (rows["ours"] - rows["won"]) ** 2
        cells = [f"{ours.mean():.4f}"]
        for rival in ("table", "smoothed"):
            theirs = (rows[rival] - rows["won"]) ** 2
            gap = "{:+.4f} ± {:.4f}".format(*mean_and_error(ours - theirs, rows["game"]))
            cells += [f"{theirs.mean():.4f}", gap]
        print(f"| {name} | {' | '.join(cells)} |")
    noise = (moments["ours"] * (1 - moments["ours"])).mean() / (endings - 1)
    print(f"Of our score, {noise:.4f} is the noise of so few endings.")
    print("| Our chance | Half-innings | Games | Predicted | Won | Error | Errors off |")
    for tenth, rows in moments.groupby((moments["ours"] * 10).astype(int).clip(upper=9)):
        gap, error = mean_and_error(rows["won"] - rows["ours"], rows["game"])
        print(
            f"| {10 * tenth}–{10 * tenth + 10}% | {len(rows):,} | {rows['game'].nunique():,} "
            f"| {rows['ours'].mean():.1%} | {rows['won'].mean():.1%} | {100 * error:.1f} "
            f"| {gap / error:+.1f} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("years", type=int, nargs="+")
    parser.add_argument("--endings", type=int, default=1000)
    parser.add_argument("--games", type=int, help="score only each season's first so many")
    asked, library = parser.parse_args(), UserLibrary()
    moments = [
        each
        for year in asked.years
        for each in moments_of(library, year, asked.endings, asked.games)
    ]
    report(pd.DataFrame(moments), asked.endings)


if __name__ == "__main__":
    main()
