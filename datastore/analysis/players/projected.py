"""What the scenario's model expects of players against average opponents, by hand and overall."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from datastore.analysis.lineup.hitters import line_of
from datastore.analysis.players.actual import fip, league_pitching
from datastore.seasons.library import Library
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.stat_lines import Figures
from datastore.simulation.matchups import Matchups
from engine import pools
from engine.arrays import Floats
from engine.baseball import Event
from engine.scenario import Hitter, Pitcher, Platoon, Settings
from engine.stats.log5 import CELLS, IS_OUT, OVERALL

# A player's three splits: against left-handers, against right-handers, and against both.
VS_LEFT, VS_RIGHT, VS_BOTH = range(3)
_OPPOSING_PITCHERS = tuple(map(Pitcher, (pools.AVERAGE_LHP, pools.AVERAGE_RHP, pools.AVERAGE)))
_AVERAGE_HITTER = (Hitter(pools.AVERAGE),)


class Cells(NamedTuple):
    """One player's chances in each platoon cell, and how the cells make up his splits."""

    weights: Floats  # [split, cell]
    chances: Floats  # [split, cell, outcome]

    def mixed(self) -> Floats:
        """[split, outcome]"""
        return np.einsum("sc,sco->so", self.weights, self.chances)


def role_of(player: Hitter | Pitcher) -> str:
    return HITTER if isinstance(player, Hitter) else PITCHER


def neutral_matchups(library: Library, settings: Settings) -> Matchups:
    """The settings' model in no park, which is how players are compared."""
    return Matchups.of(library, replace(settings, park=None))


def cells_of(matchups: Matchups, players: Sequence[Hitter | Pitcher]) -> list[Cells]:
    """For each of some hitters, or each of some pitchers."""
    hitters = [each for each in players if isinstance(each, Hitter)]
    pitchers = [each for each in players if isinstance(each, Pitcher)]
    if hitters:
        weights = matchups.cell_weights(hitters, _OPPOSING_PITCHERS)
        return list(map(Cells, weights, matchups.by_cell(hitters, _OPPOSING_PITCHERS)))
    if not pitchers:
        return []
    weights = np.repeat(matchups.cell_weights(_AVERAGE_HITTER, pitchers)[0][:, None], 3, axis=1)
    if matchups.settings.platoon != Platoon.OFF:
        hands = np.stack([matchups.pitcher(pitcher).shares for pitcher in pitchers])
        weights[:, :VS_BOTH] = 0
        weights[:, VS_LEFT, :2] = weights[:, VS_RIGHT, 2:OVERALL] = hands
    chances = matchups.by_cell(_AVERAGE_HITTER, pitchers)[0][:, None]
    return list(
        map(Cells, weights, np.broadcast_to(chances, (len(pitchers), 3, CELLS, len(IS_OUT))))
    )


def projected_figures(matchups: Matchups, players: Sequence[Hitter | Pitcher]) -> list[Figures]:
    """Each player's projected rates overall, with his wOBA against each hand."""
    figures: list[Figures] = []
    for player, cells in zip(players, cells_of(matchups, players), strict=True):
        splits = cells.mixed()
        left, right, _ = (splits @ matchups.league.woba_weights).tolist()
        overall = figures_from(matchups, splits[VS_BOTH], role_of(player))
        figures.append({**overall, "woba_vs_l": left, "woba_vs_r": right})
    return figures


def figures_from(matchups: Matchups, chances: Floats, role: str) -> Figures:
    """The rates that one plate appearance's [outcome] chances come to."""
    line, home_runs = line_of(matchups, chances), float(chances[Event.HOME_RUN])
    figures = {
        "woba": line.woba,
        "avg": line.avg,
        "obp": line.obp,
        "slg": line.slg,
        "ops": line.obp + line.slg,
        "k_rate": line.strikeouts,
        "bb_rate": line.walks,
        "hr_rate": home_runs,
    }
    if role == PITCHER:
        league = league_pitching(matchups.season)
        # Double plays and runners thrown out make more outs than the batters do.
        outs = (1 - line.obp) * league.outs / (league.bf - league.h - league.bb - league.hbp)
        passes = line.walks + float(chances[Event.HIT_BY_PITCH])
        figures["fip"] = fip(matchups.season, home_runs, passes, line.strikeouts, outs)
    return figures
