"""Putting players into the game, whoever chose them."""

from engine.baseball import Base, Position
from engine.game.half import Half, lead, runners_on
from engine.game.scoring import outs_for_save
from engine.game.setup import NOBODY, Setup, TeamSetup
from engine.game.state import NO_SLOT, TeamState, set_defense
from engine.game.stats import Pit
from engine.jit.decorators import kernel, routine, step


@kernel
def may_be_relieved(setup: Setup, team: TeamState) -> bool:
    """Whether the pitcher has faced the minimum of batters, or just ended an inning (5.10(g)).

    One who comes back for the next inning owes the rest of his batters.
    """
    faced = team.pitching[team.pitcher, Pit.BATTERS]
    return team.finished_inning or team.needs_pitcher or faced >= setup.minimum_batters


@kernel
def has_arm_left(team: TeamState, roster: TeamSetup) -> bool:
    """Whether a real pitcher could still come in. A pooled bullpen never runs out."""
    for pitcher in range(roster.pooled_bullpen):
        if team.pitching[pitcher, Pit.GAMES] == 0:
            return True
    return not roster.has_named_bullpen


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
    if team.entered_slot[roster.pitchers[pitcher].bench_place] == NOBODY:
        team.entered_slot[roster.pitchers[pitcher].bench_place] = NO_SLOT
    if team.pitchers_slot != NOBODY:
        bats_as = roster.pitchers[pitcher].bats_as
        send_in(team, roster, team.pitchers_slot, bats_as, Position.PITCHER.value)


@step
def is_unplaced(position: int) -> bool:
    """Whether a man came in to bat or run, and has yet to take the field."""
    return position >= Position.PINCH_HITTER


@step
def send_in(team: TeamState, roster: TeamSetup, slot: int, hitter: int, position: int) -> None:
    """Put a man into a slot at a Position, or move the man who is there to it."""
    man = team.slots[slot]
    man.hitter, man.position, team.entered_slot[hitter] = hitter, position, slot
    if is_unplaced(position):
        team.pinch_hitters += position == Position.PINCH_HITTER
        team.needs_pitcher |= slot == team.pitchers_slot
        team.has_unplaced = True
        return
    man.post = position
    if position == Position.PITCHER and team.pitchers_slot != NOBODY:
        team.pitchers_slot = slot
    set_defense(team, roster)


@kernel
def switch_slots(team: TeamState, roster: TeamSetup, slot: int) -> None:
    """Have the new pitcher and the new fielder in `slot` bat in each other's places (5.10(b))."""
    other, fielder, post = team.pitchers_slot, team.slots[slot].hitter, team.slots[slot].post
    send_in(team, roster, slot, team.slots[other].hitter, Position.PITCHER.value)
    send_in(team, roster, other, fielder, post)
