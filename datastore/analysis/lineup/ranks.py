"""The teams that a lineup is compared with."""

from collections.abc import Collection
from dataclasses import fields

import numpy as np

from datastore.models.league.arrays import league_of
from datastore.seasons.games import TEAMS
from datastore.seasons.season import Season
from engine.baseball import GAME_OUTS, OUTCOME_NAMES
from engine.lineup.stats import StatLine
from engine.scenario import MLB

_TIE = 1e-9


def actual_lines(season: Season) -> dict[str, StatLine]:
    """Each team's real batting in innings 1–9, per 27 outs, and MLB's."""
    teams = season.table(TEAMS).set_index("team")[[*OUTCOME_NAMES, "SF", "runs", "outs"]]
    teams.loc[MLB] = teams.sum()
    per_game = teams.div(teams["outs"] / GAME_OUTS, axis=0)
    return {
        str(team): StatLine.of(
            np.array(outcomes),
            runs=runs,
            sacrifice_flies=sacrifice_flies,
            woba_weights=league_of(season).woba_weights,
        )
        for team, *outcomes, sacrifice_flies, runs, _ in per_game.itertuples()
    }


def ranks(line: StatLine, teams: Collection[StatLine]) -> dict[str, int]:
    """Where the line would place in each stat. For strikeouts, fewer ranks higher."""

    def rank(stat: str) -> int:
        sign = -1 if stat == "strikeouts" else 1
        better = sum(sign * (getattr(team, stat) - getattr(line, stat)) > _TIE for team in teams)
        return min(better + 1, len(teams))

    return {field.name: rank(field.name) for field in fields(StatLine)}
