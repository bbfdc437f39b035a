"""The official scorer: what each play adds to the box score. Rules are cited by MLB's numbers."""

import numpy as np

from engine.arrays import Ints
from engine.baseball import AWAY, HOME, Base, Event
from engine.game.half import Half
from engine.game.setup import NOBODY, STARTER
from engine.game.state import GameState, Slot, TeamState
from engine.game.stats import Bat, Pit
from engine.game.transitions import Move
from engine.jit.decorators import routine, step
from engine.jit.simd import SIMD_WIDTH, add_into

STARTERS_WIN_OUTS = 15
QUALITY_OUTS, QUALITY_EARNED_RUNS = 18, 3


def _credits(columns: dict[int, Ints]) -> Ints:
    """Build an [event, stat] table from each stat's amount by event."""
    credits = np.zeros((len(Event), SIMD_WIDTH), np.int16)
    for stat, amounts in columns.items():
        credits[:, stat] = amounts
    return credits


def _among(*events: int) -> Ints:
    return np.isin(np.arange(len(Event)), events).astype(np.int16)


_HITS = range(Event.SINGLE, Event.HOME_RUN + 1)
_PLATE_APPEARANCES = _among(*range(Event.INTERFERENCE + 1))
_WALKS = _among(Event.WALK, Event.INTENTIONAL_WALK)
BASES_HIT = _among(*_HITS) * (np.arange(len(Event)) - Event.SINGLE + 1)

BATTERS_CREDITS = _credits(
    {
        Bat.PLATE_APPEARANCES: _PLATE_APPEARANCES,
        Bat.AT_BATS: _among(Event.STRIKEOUT, *range(Event.SINGLE, Event.POPUP + 1)),
        Bat.HITS: _among(*_HITS),
        Bat.SINGLES: _among(Event.SINGLE),
        Bat.DOUBLES: _among(Event.DOUBLE),
        Bat.TRIPLES: _among(Event.TRIPLE),
        Bat.HOME_RUNS: _among(Event.HOME_RUN),
        Bat.WALKS: _WALKS,
        Bat.STRIKEOUTS: _among(Event.STRIKEOUT),
        Bat.HIT_BY_PITCH: _among(Event.HIT_BY_PITCH),
        Bat.TOTAL_BASES: BASES_HIT,
        Bat.INTENTIONAL_WALKS: _among(Event.INTENTIONAL_WALK),
        Bat.SACRIFICE_BUNTS: _among(Event.SACRIFICE_BUNT),
    }
)
# The second half is for the same events as double plays.
BATTERS_CREDITS = np.vstack(
    [BATTERS_CREDITS, BATTERS_CREDITS + (np.arange(SIMD_WIDTH) == Bat.DOUBLE_PLAYS)]
)
PITCHERS_CREDITS = _credits(
    {
        Pit.BATTERS: _PLATE_APPEARANCES,
        Pit.HITS: _among(*_HITS),
        Pit.HOME_RUNS: _among(Event.HOME_RUN),
        Pit.WALKS: _WALKS,
        Pit.STRIKEOUTS: _among(Event.STRIKEOUT),
        Pit.HIT_BATTERS: _among(Event.HIT_BY_PITCH),
    }
)


@step
def credit_play(batter: Ints, pitcher: Ints, move: Move, pitches: int) -> None:
    """Credit the batter and pitcher with the stats that don't depend on who is on base."""
    event, outs = move.event, move.outs_made
    add_into(batter, BATTERS_CREDITS[move.credit])
    add_into(pitcher, PITCHERS_CREDITS[event])
    pitcher[Pit.OUTS] += outs
    pitcher[Pit.PITCHES] += pitches


@step
def credit_driving_in(team: TeamState, move: Move) -> None:
    batter = team.batting[team.slots[team.up].hitter]
    batter[Bat.RBI] += move.rbi
    batter[Bat.SACRIFICE_FLIES] += move.sacrifice_fly
    batter[Bat.AT_BATS] -= move.sacrifice_fly


@step
def credit_steals(half: Half, move: Move) -> None:
    batting = half.batting
    for base in range(Base.FIRST.value, Base.HOME.value):
        runner = batting.batting[batting.slots[half.game.on_base[base]].hitter]
        runner[Bat.STOLEN_BASES] += move.stolen >> (base - 1) & 1
        runner[Bat.CAUGHT_STEALING] += move.caught >> (base - 1) & 1


@step
def charge_run(half: Half, runner: Slot, is_earned: bool) -> None:
    batting, fielding = half.batting, half.fielding
    batting.batting[runner.hitter, Bat.RUNS] += 1
    batting.line_score[half.game.inning - 1] += 1
    batting.runs += 1
    fielding.pitching[runner.charged_to, Pit.RUNS] += 1
    fielding.pitching[runner.charged_to, Pit.EARNED_RUNS] += is_earned
    is_inherited = runner.charged_to != fielding.pitcher
    fielding.pitching[fielding.pitcher, Pit.INHERITED_SCORED] += is_inherited
    takes_lead = batting.runs == fielding.runs + 1
    batting.pitcher_of_record = batting.pitcher if takes_lead else batting.pitcher_of_record
    fielding.pitcher_of_record = runner.charged_to if takes_lead else fielding.pitcher_of_record


@step
def outs_for_save(lead: int, runners: int) -> int:
    """How many outs earn a save for a reliever who enters now, or 0 if none will (9.19)."""
    if lead <= 0:
        return 0
    if lead <= runners + 2:
        return 1
    return 3 if lead <= 3 else 9


@routine
def award_decisions(game: GameState) -> None:
    for side in range(2):
        team = game.teams[side]
        line = team.pitching[STARTER]
        is_long = line[Pit.OUTS] >= QUALITY_OUTS
        line[Pit.QUALITY_STARTS] = is_long and line[Pit.EARNED_RUNS] <= QUALITY_EARNED_RUNS
        line[Pit.COMPLETE_GAMES] = team.pitchers_used == 1
    margin = game.teams[HOME].runs - game.teams[AWAY].runs
    if margin == 0:
        return
    winners, losers = game.teams[np.intp(margin > 0)], game.teams[np.intp(margin < 0)]
    winner, finisher = _winning_pitcher(winners), winners.pitcher
    winners.pitching[winner, Pit.WINS] = 1
    losers.pitching[losers.pitcher_of_record, Pit.LOSSES] = 1
    if finisher != winner and 0 < winners.save_outs <= winners.pitching[finisher, Pit.OUTS]:
        winners.pitching[finisher, Pit.SAVES] = 1


@step
def _winning_pitcher(team: TeamState) -> int:
    """The pitcher of record, or the best reliever if a starter went under five innings (9.17)."""
    is_short = team.pitching[STARTER, Pit.OUTS] < STARTERS_WIN_OUTS and team.pitchers_used > 1
    if team.pitcher_of_record != STARTER or not is_short:
        return team.pitcher_of_record
    best, best_worth = NOBODY, 0
    for appearance in range(1, team.pitchers_used):
        line = team.pitching[team.staff[appearance]]
        worth = line[Pit.OUTS] - 3 * line[Pit.RUNS]
        if best == NOBODY or worth > best_worth:
            best, best_worth = team.staff[appearance], worth
    return best
