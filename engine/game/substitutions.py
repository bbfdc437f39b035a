"""Putting players into the game, whoever chose them."""

from engine.baseball import Base
from engine.game.half import Half, lead, runners_on
from engine.game.scoring import outs_for_save
from engine.game.setup import NOBODY, Setup
from engine.game.state import TeamState
from engine.game.stats import Pit
from engine.jit.decorators import kernel, routine


@kernel
def may_be_relieved(setup: Setup, team: TeamState) -> bool:
    """Whether the pitcher has faced the minimum of batters, or ended an inning (5.10(g))."""
    faced = team.pitching[team.pitcher, Pit.BATTERS]
    return team.finished_inning or team.needs_pitcher or faced >= setup.minimum_batters


@routine
def change_pitcher(half: Half, pitcher: int) -> None:
    game, team, roster = half.game, half.fielding, half.fielding_roster
    if team.pitching[pitcher, Pit.GAMES] == 0:  # a pool can follow itself
        team.pitching[pitcher, Pit.GAMES] = 1
        team.staff[team.pitchers_used] = pitcher
        team.pitchers_used += 1
        team.save_outs = outs_for_save(-lead(half), runners_on(game))
    team.pitcher = pitcher
    team.needs_pitcher = team.finished_inning = False
    game.forgiven = game.missed_outs
    if not game.new_inning:
        team.pitching[pitcher, Pit.INHERITED] += runners_on(game)
        game.reconstructing |= runners_on(game) > 0
    elif runners_on(game):
        half.batting.slots[game.on_base[Base.SECOND]].charged_to = pitcher
    if roster.pitchers_slot != NOBODY:
        team.slots[roster.pitchers_slot].hitter = roster.relievers_bat
        team.entered_slot[roster.relievers_bat] = roster.pitchers_slot


@routine
def send_in(half: Half, slot: int, hitter: int) -> None:
    """Put a pinch hitter or a pinch runner into a slot, where he stays."""
    team = half.batting
    team.slots[slot].hitter = hitter
    team.entered_slot[hitter] = slot
    team.pinch_hitters += slot == team.up
    team.needs_pitcher |= slot == half.batting_roster.pitchers_slot
