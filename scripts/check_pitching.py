"""Measures the modeled hook and the per-pitch model: the figures in docs/pitching.md.

    python scripts/check_pitching.py [FOLDER]

It needs the game logs of 2021–2025: the stored ones, or those in FOLDER/YEAR.
"""

import sys
from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np
import pandas as pd

from datastore.analysis.backtest.past import Past
from datastore.analysis.backtest.plate_appearances import model_chances, plate_appearances_of
from datastore.effects.catalogue import effects_off
from datastore.gamelog.log import GameLog
from datastore.models.hook.boosting import boost
from datastore.models.hook.decisions import decisions_of
from datastore.models.hook.leash import start_in
from datastore.models.rates.per_pitch import fit as per_pitch
from datastore.models.rates.per_pitch.fit import PER_PITCH_FIT
from datastore.seasons.library import Library
from datastore.seasons.outings import OUTINGS
from datastore.simulation.matchups import Matchups
from engine import pools
from engine.baseball import SLOTS
from engine.hook.simulation import sample_starts
from engine.scenario import MLB, Hitter, Pitcher, Settings


def log_loss(chances_given: np.ndarray) -> float:
    return float(-np.log(chances_given).mean())


def hook_log_loss(library: Library, logs: dict[int, GameLog]) -> None:
    *earlier, last = (
        decisions_of(logs[year], library.season(year).table(OUTINGS)) for year in logs
    )
    scored, losses = last[last["after_batter"]], []
    for features in (["pitches", "outs", "inning"], None):
        booster = boost(pd.concat(earlier), features)
        pulled = booster.predict(scored[booster.feature_name()], num_threads=1)
        losses.append(log_loss(np.where(scored["pulled"], pulled, 1 - pulled)))
    plain, full = losses
    print(f"hook, {len(scored):,} rows: {full:.4f} to {plain:.4f}, {1 - full / plain:.1%} lower")


def simulated_starts(library: Library, year: int) -> None:
    matchups = Matchups.of(library, Settings(year, model="observed"))
    starts = matchups.season.table(OUTINGS).query("turn == 0").groupby("player")
    actual = starts[["outs", "pitches"]].mean()[starts.size() >= 15]
    spots = [Hitter(pools.spot(MLB, slot)) for slot in range(SLOTS)]

    def lasts(pitcher: Pitcher, at_home: bool) -> tuple[float, float]:
        chances = matchups.chances(spots, [pitcher]).swapaxes(0, 1)
        start = start_in(matchups.season, matchups.hook(pitcher), at_home=at_home)
        sample = sample_starts(matchups.league, chances, start, 5000, seed=at_home)
        return sample.outs, sample.pitches

    both = [
        [lasts(Pitcher(player), at_home) for at_home in (False, True)] for player in actual.index
    ]
    for name, simulated in zip(actual, np.mean(both, axis=1).T, strict=True):
        real, r = actual[name].mean(), np.corrcoef(simulated, actual[name])[0, 1]
        print(
            f"{len(actual)} starters' {name}: {simulated.mean():.2f}, really {real:.2f}, r {r:.3f}"
        )


def per_pitch_log_loss(library: Library, log: GameLog, tuned_on: GameLog) -> None:
    day = date(log.season, 6, 26)
    past = Past(library, log, day)
    past.library.fitted(PER_PITCH_FIT).update(per_pitch.fit([tuned_on], library))
    later = plate_appearances_of(log.only(log.games.query("date >= @day")["game"]))
    base = Settings(log.season, prior_pa=200, effects_off=effects_off("none"))
    for model in ("observed", "per-pitch"):
        chances = model_chances(past, replace(base, model=model), later)
        loss = log_loss(chances[later.index, later["event"]])
        print(f"{log.season} from {day:%B %d}, {model}: {loss:.5f}")


def main(folder: str | None = None) -> None:
    library = Library()
    logs = {
        year: GameLog.read(Path(folder, str(year))) if folder else library.log(year)
        for year in range(2021, 2026)
    }
    hook_log_loss(library, logs)
    simulated_starts(library, 2025)
    per_pitch_log_loss(library, logs[2024], tuned_on=logs[2025])
    per_pitch_log_loss(library, logs[2025], tuned_on=logs[2024])


if __name__ == "__main__":
    main(*sys.argv[1:])
