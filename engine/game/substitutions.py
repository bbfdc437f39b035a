"""Putting players into the game, whoever chose them."""

from engine.arrays import Record
from engine.baseball import Base
from engine.game.half import Half, lead, runners_on
from engine.game.scoring import outs_for_save
from engine.game.setup import NOBODY
from engine.game.stats import Pit
from engine.jit.decorators import kernel, routine


@kernel
def may_be_relieved(setup: Record, team: Record) -> bool:
    """A pitcher faces the minimum of batters, or ends an inning (5.10(g))."""
    faced = team.pitching[team.pitcher, Pit.BATTERS]
    return team.finished_inning or team.needs_pitcher or faced >= setup.minimum_batters


@routine
def change_pitcher(half: Half, pitcher: int) -> None:
    game, team, club = half.game, half.fielding, half.fielding_club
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
        game.tangled |= runners_on(game) > 0
    elif runners_on(game):
        half.batting.slots[game.on_base[Base.SECOND]].charged_to = pitcher
    if club.pitchers_slot != NOBODY:
        team.slots[club.pitchers_slot].hitter = club.relievers_bat
        team.entered_slot[club.relievers_bat] = club.pitchers_slot


@routine
def send_in(half: Half, slot: int, hitter: int) -> None:
    """A pinch hitter or a pinch runner takes a slot, and stays in it."""
    team = half.batting
    team.slots[slot].hitter = hitter
    team.entered_slot[hitter] = slot
    team.pinch_hitters += slot == team.up
    team.needs_pitcher |= slot == half.batting_club.pitchers_slot
