"""Sets the pitch-level game beside a season's Statcast, and beside the plate-appearance game.

    python scripts/check_pitches.py 2024eve.zip people/ savant/2024/

Every real game of the tracked season is played with its own lineups, starters and bullpens.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from datastore.clubs.real_games import real_games, scenario_of
from datastore.gamelog.log import GameLog
from datastore.gamelog.tracked_pitches import tracked_pitches
from datastore.models.pitches.measures import measured_balls, measured_pitches
from datastore.models.pitches.pitch_fit import fit_control, fit_norms, quality_of, with_regions
from datastore.models.pitches.tallies import PULLED
from datastore.pipeline.source_files import read_sources
from datastore.seasons.library import Library
from datastore.simulation.pitch_level import live_game, pitch_by_pitch
from datastore.simulation.prepared_game import PreparedGame, prepare
from engine.baseball import LEFT, Call, Trajectory
from engine.game.stats import BATTING_LABELS
from engine.game.tally import TEAM_ROW
from engine.pitches.bulk import step_logs
from engine.pitches.kinds import CODES
from engine.pitches.zone import IN_ZONE
from engine.scenario import Settings

COMMON = 1000  # pitches of a type in the real season, for its velocity to be compared


def prepared_games(library: Library, year: int, every: int = 1) -> Iterable[PreparedGame]:
    games = list(real_games(library.season(year)).values())[::every]
    for seed, game in enumerate(games):
        yield prepare(library, scenario_of(library, Settings(year, seed=seed), game))


def simulated(games: Iterable[PreparedGame], times: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The pitches and the batted balls of each game, played that many times."""
    logs = [step_logs(live_game(each), each.scenario.settings.seed, range(times)) for each in games]
    news = np.concatenate(logs)
    pitches, hit = pd.DataFrame(news[news["pitched"]]["pitch"]), news[news["batted"]]
    pitches["in_zone"] = pitches["region"] < IN_ZONE
    balls = pd.DataFrame(hit["ball"])
    return pitches, balls.assign(
        pull=balls["spray"] * np.where(hit["pitch"]["bats"] == LEFT, 1, -1)
    )


def real(log: GameLog) -> tuple[pd.DataFrame, pd.DataFrame]:
    tracked = tracked_pitches(log)
    pitches = with_regions(measured_pitches(tracked))
    pitches["quality"] = quality_of(pitches, fit_norms(pitches), fit_control(pitches))
    return pitches.assign(in_zone=pitches["zone"].between(1, 9)), measured_balls(tracked)


def figures(pitches: pd.DataFrame, balls: pd.DataFrame) -> "pd.Series[float]":
    """By (measure, group)."""
    call = pitches["call"].replace(int(Call.FOUL_BUNT), int(Call.WHIFF))
    swung, count = call.between(Call.WHIFF, Call.IN_PLAY), pitches["count"]
    counts = {index: f"{index // 3}-{index % 3}" for index in range(12)}
    kinds = balls.groupby(balls["trajectory"].map(lambda each: Trajectory(each).name.lower()))
    fields = pd.cut(
        balls["pull"], [-180, -PULLED, PULLED, 180], labels=["opposite", "center", "pull"]
    )
    speed, angle = kinds["exit_velocity"], kinds["launch_angle"]
    whiffs, fifth = 100 * (call == Call.WHIFF)[swung], pd.qcut(pitches["quality"], 5, labels=False)
    velocity = pitches.groupby("type")["velocity"].mean()
    return pd.concat({
        "velocity": velocity.rename(dict(enumerate(CODES))),
        "zone %": 100 * pitches["in_zone"].groupby(count).mean().rename(counts),
        "swing %": 100 * swung.groupby(count).mean().rename(counts),
        "whiff % of swings": whiffs.groupby(count).mean().rename(counts),
        "whiff % by quality": whiffs.groupby(fifth).mean().rename(lambda each: f"fifth {each + 1}"),
        "pitches per PA": pd.Series({"all": len(pitches) / (count == 0).sum()}),
        "exit velocity": speed.mean(),
        "exit velocity, SD": speed.std(),
        "launch angle": angle.mean(),
        "launch angle, SD": angle.std(),
        "their correlation": speed.corr(balls["launch_angle"]),
        "distance": kinds["distance"].mean(),
        "field %": 100 * fields.astype(str).value_counts(normalize=True),
    })  # fmt: skip


def beside_statcast(log: GameLog, pitches: pd.DataFrame, balls: pd.DataFrame) -> pd.DataFrame:
    real_pitches, real_balls = real(log)
    table = pd.DataFrame(
        {"real": figures(real_pitches, real_balls), "simulated": figures(pitches, balls)}
    )
    thrown = real_pitches["type"].value_counts()
    rare = [("velocity", CODES[each]) for each in thrown.index[thrown < COMMON]]
    table = table.rename(index={code: f"{code} (rare)" for _, code in rare}, level=1)
    return table.assign(gap=table["simulated"] - table["real"])


def beside_plain_game(games: Iterable[PreparedGame], times: int) -> pd.DataFrame:
    """Runs a game, and others per 100 plate appearances. The plain game is played 5 × `times`."""
    lines = []
    for prepared in games:
        tallies = prepared.play(range(5 * times)), pitch_by_pitch(prepared)(range(times))
        lines.append([each.means(each.batting[:, TEAM_ROW]).sum(axis=0) for each in tallies])
    means = pd.DataFrame(np.mean(lines, axis=0).T, list(BATTING_LABELS), ["plain", "by pitch"])
    table = 100 * means.loc[["K", "BB", "HR", "H", "HBP", "SB", "CS", "SH"]] / means.loc["PA"]
    table = pd.concat([means.loc[["R"]], table])
    return table.assign(**{"gap %": 100 * (table["by pitch"] / table["plain"] - 1)})


def report(log: GameLog) -> None:
    library = Library()
    pitches, balls = simulated(prepared_games(library, log.season), times=6)
    table = beside_statcast(log, pitches, balls)
    widest = table["gap"].abs().groupby(level=0, sort=False).max()
    plain = beside_plain_game(prepared_games(library, log.season, every=10), times=1000)
    for part in (table, widest, plain):
        print(part.round(3).to_string(), end="\n\n")


if __name__ == "__main__":
    sources = read_sources(list(map(Path, sys.argv[1:])))
    report(sources.log(max(sources.tracked_years)))
