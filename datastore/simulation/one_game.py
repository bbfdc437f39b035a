"""Plays one game of a schedule, and reads its result off the engine's final state."""

from collections.abc import Mapping

import numpy as np

from datastore.scenarios.game_results import GameResult, PlayerResult, TeamResult
from datastore.simulation.prepared_game import PreparedGame
from datastore.simulation.runner import ScheduleEntry, ScheduleRunner
from engine.baseball import AWAY, HOME, SLOTS
from engine.game.live import Game
from engine.game.stats import Bat, Pit
from engine.scenario import Player

# The engine's columns, by the names that `stat_lines` gives them.
_BATTING = {
    "pa": Bat.PLATE_APPEARANCES,
    "ab": Bat.AT_BATS,
    "r": Bat.RUNS,
    "h": Bat.HITS,
    "doubles": Bat.DOUBLES,
    "triples": Bat.TRIPLES,
    "hr": Bat.HOME_RUNS,
    "rbi": Bat.RBI,
    "sb": Bat.STOLEN_BASES,
    "cs": Bat.CAUGHT_STEALING,
    "k": Bat.STRIKEOUTS,
    "bb": Bat.WALKS,
    "ibb": Bat.INTENTIONAL_WALKS,
    "hbp": Bat.HIT_BY_PITCH,
    "sf": Bat.SACRIFICE_FLIES,
    "sh": Bat.SACRIFICE_BUNTS,
}
_PITCHING = {
    "w": Pit.WINS,
    "l": Pit.LOSSES,
    "sv": Pit.SAVES,
    "cg": Pit.COMPLETE_GAMES,
    "outs": Pit.OUTS,
    "bf": Pit.BATTERS,
    "h": Pit.HITS,
    "r": Pit.RUNS,
    "er": Pit.EARNED_RUNS,
    "hr": Pit.HOME_RUNS,
    "bb": Pit.WALKS,
    "hbp": Pit.HIT_BATTERS,
    "k": Pit.STRIKEOUTS,
}


def seed_of(seed: int, number: int) -> int:
    """Return a seed of its own for a schedule's game of that number, to be watched with."""
    return int(np.random.SeedSequence([seed, number]).generate_state(1)[0]) % 1_000_000


def play_once(prepared: PreparedGame, entry: ScheduleEntry, number: int) -> GameResult:
    return result_of(prepared, prepared.game(number).finished(), entry)


def result_of(prepared: PreparedGame, game: Game, entry: ScheduleEntry) -> GameResult:
    away, home = (_team_result(prepared, game, side) for side in (AWAY, HOME))
    return GameResult(entry.day, away, home, entry.postseason)


def note_result(runner: ScheduleRunner, result: GameResult) -> None:
    for side in result.sides:
        outings = [(Player(man.id, man.season), man.counts.get("bf", 0)) for man in side.pitchers]
        runner.note(result.day, side.team, outings)


def _team_result(prepared: PreparedGame, game: Game, side: int) -> TeamResult:
    squad, team = prepared.squads[side], game.state.teams[side]
    slots, holders = team.entered_slot.tolist(), team.slots["hitter"].tolist()
    played = [man for man, slot in enumerate(slots) if slot >= 0]
    played.sort(key=lambda man: (slots[man], man >= SLOTS, man in holders))
    batters = [
        PlayerResult(
            squad.hitters[man].id,
            squad.hitter_names[man],
            _counts(_BATTING, line),
            squad.hitters[man].season,
            squad.hitters[man].position if man < SLOTS else "",
            is_substitute=man >= SLOTS,
        )
        for man, line in zip(played, team.batting[played].tolist(), strict=True)
    ]
    used = team.staff[: team.pitchers_used].tolist()
    pitchers = [
        PlayerResult(
            squad.pitchers[man].id,
            squad.pitcher_names[man],
            _counts(_PITCHING, line),
            squad.pitchers[man].season,
            is_substitute=man != used[0],
        )
        for man, line in zip(used, team.pitching[used].tolist(), strict=True)
    ]
    begun = int(game.state.inning) - (side > game.state.side)
    innings = tuple(team.line_score[:begun].tolist())
    return TeamResult(squad.team, innings, int(team.errors), tuple(batters), tuple(pitchers))


def _counts(columns: Mapping[str, int], line: list[int]) -> dict[str, int]:
    return {name: line[column] for name, column in columns.items() if line[column]}
