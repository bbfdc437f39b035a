"""Puts the engine's game into a Situation, estimating whatever that leaves unsaid."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from datastore.clubs.squad import Squad
from engine.baseball import AWAY, HOME, OUTCOMES, SLOTS, Base, Event
from engine.errors import BadInputError
from engine.game.live import Game
from engine.game.setup import STARTER, Setup
from engine.game.state import GameState
from engine.game.stats import Pit
from engine.game.tally import EXCESS, TEAM_ROW, Tally
from engine.situation import Dugout, Situation

LEFT_ON_AN_INNING = 0.75
OUTS_A_BATTER = 3 / 4.25
USUAL_START = 18  # outs, after which an unnamed pitcher is taken to be a reliever
FEWEST_PITCHES_AN_OUT, USUAL_PITCHES_AN_OUT = 0.5, 2  # a starter's: possible at all, and plausible
DRAWS_OF_A_RELIEVER = 200


def state_in(setup: Setup, squads: tuple[Squad, ...], situation: Situation) -> GameState:
    """Return the state in which this batter faces this pitcher. The count is not part of it."""
    game = placed(setup, squads, situation)
    # The two men are given, so the managers have had their turn.
    state = game.managed_by_hand(AWAY).managed_by_hand(HOME).ready().state
    state.teams["manual_until"] = 0
    return state


def placed(setup: Setup, squads: tuple[Squad, ...], situation: Situation) -> Game:
    """Return the game in that situation, before the managers' changes for this batter."""
    situation.check_score(int(setup.innings))
    bases, game = _bases(setup, situation), Game.begin(setup, seed=0)
    game.state.teams["runs"] = situation.score
    halves = [_Halves.of(situation, side, len(bases)) for side in (AWAY, HOME)]
    for side, dugout in enumerate(situation.dugouts):
        _set_order(game, side, halves[side], situation)
        _mark_used(game, side, squads[side], dugout)
    for side, dugout in enumerate(situation.dugouts):
        game = _with_mound(game, side, squads[side], dugout, halves[1 - side])
    game.state.inning, game.state.side = situation.inning, situation.side
    _set_runners(game, situation, bases)
    return game


def counted_from(start: GameState, thrown: int, tally: Tally) -> Tally:
    """Take out of a tally's lines what came before its games began. The scores stay final ones.

    `thrown` are the pitches to the batter now up.
    """
    tally.scores.line_score[:, -1] -= start.teams["runs"].astype(int) * tally.scores.games
    for side, team in enumerate(start.teams if tally.pitching.size else ()):
        lines = team.pitching.astype(int)
        lines[:, Pit.GAMES] = 0
        lines[team.pitcher, Pit.PITCHES] += thrown * (side != start.side)
        for row, line in [*enumerate(lines), (TEAM_ROW, lines.sum(axis=0))]:
            for stat in np.flatnonzero(line):
                games = tally.pitching[side, row, :EXCESS, stat]
                games[:] = np.roll(games, -min(line[stat], EXCESS - 1))
    return tally


@dataclass(frozen=True)
class _Halves:
    """What a side has done at bat so far."""

    finished: int  # half-innings
    is_batting: bool
    outs_now: int  # these three are of the half in progress, if it is this side's
    runners: int
    pitches_now: int  # to the batter now up

    @classmethod
    def of(cls, situation: Situation, side: int, runners: int) -> "_Halves":
        finished = situation.inning - 1 + (side < situation.side)
        if side != situation.side:
            return cls(finished, False, 0, 0, 0)
        return cls(finished, True, situation.outs, runners, sum(situation.count))

    @property
    def outs(self) -> int:
        return 3 * self.finished + self.outs_now

    @property
    def latest(self) -> int:
        """The inning in which it is batting, or last batted; 0 if it has not."""
        return self.finished + self.is_batting

    def batters_since(self, outs: int) -> int:
        """Estimate how many of its batters since that many outs were put out or left on base."""
        innings = self.finished - outs // 3
        return self.outs - outs + self.runners + round(LEFT_ON_AN_INNING * innings)


def _has_automatic_runner(setup: Setup, situation: Situation) -> bool:
    return bool(setup.automatic_runner and situation.inning > setup.innings)


def _bases(setup: Setup, situation: Situation) -> tuple[int, ...]:
    is_placed = _has_automatic_runner(setup, situation) and situation.outs == 0
    if situation.bases is None:
        return (Base.SECOND.value,) * is_placed
    is_scoreless = situation.side == AWAY and len(set(situation.score)) == 1
    if is_placed and is_scoreless and max(situation.bases, default=0) < Base.SECOND:
        raise BadInputError(
            "with nobody out and no run in, the automatic runner must be on second or third"
        )
    return situation.bases


def _set_order(game: Game, side: int, halves: _Halves, situation: Situation) -> None:
    """Every batter so far has scored, made an out, been left on or is on base."""
    team, up = game.state.teams[side], situation.dugouts[side].up
    batters = situation.score[side] + halves.batters_since(0)
    if up is None:
        up = batters % SLOTS
        while halves.is_batting and up in (situation.runners or ()):
            up = (up + 1) % SLOTS
    nearest = batters + (up - batters + SLOTS // 2) % SLOTS - SLOTS // 2
    team.up, team.plate_appearances = up, max(nearest, 0) if halves.latest else 0


def _mark_used(game: Game, side: int, squad: Squad, dugout: Dugout) -> None:
    team = game.state.teams[side]
    pitchers = [man.id for man in squad.pitchers]
    for hitter, man in enumerate(squad.hitters[: squad.bench_end]):
        if man.id in dugout.used and hitter >= SLOTS:
            team.entered_slot[hitter] = 0
        elif man.id in dugout.used and man.id not in pitchers:
            raise BadInputError(
                f"{squad.hitter_names[hitter]} is in the lineup, so he can't have been used up; "
                "put his replacement there"
            )
    for pitcher, id in enumerate(pitchers):
        if id in dugout.used and id == dugout.pitcher:
            name = squad.pitcher_names[pitcher]
            raise BadInputError(f"{name} can't be both pitching and out of the game")
        team.pitching[pitcher, Pit.GAMES] |= id in dugout.used


def _with_mound(game: Game, side: int, squad: Squad, dugout: Dugout, faced: _Halves) -> Game:
    """Give a side its pitcher and his work so far, as of the last half that it was in the field."""
    if not faced.latest:
        if dugout.pitch_count or dugout.pitcher not in (None, squad.pitchers[STARTER].id):
            raise BadInputError(f"{squad.team} has not taken the field yet, so nobody has pitched")
        return game
    game.state.inning, game.state.side = faced.latest, 1 - side
    planned = [USUAL_START] if game.setup.teams[side].has_hook else squad.planned_outs
    changes, began = list(accumulate(planned)), 3 * (faced.latest - 1)
    pitcher = _pitcher(game, squad, dugout, faced, changes)
    entered = min([0, *changes][pitcher], began) if pitcher < len(changes) else began
    starter = game.defense.pitching[STARTER]
    starter[Pit.OUTS] = min(entered, changes[0])
    starter[Pit.RUNS] = starter[Pit.EARNED_RUNS] = game.offense.runs
    if pitcher != STARTER:
        game = game.with_pitcher(pitcher)
    _set_work(game, squad, dugout, faced, entered)
    if not game.setup.has_relievers and len(changes) <= pitcher < squad.pooled_index:
        # No manager would ever lift him, so he goes to the end of the inning.
        to_go = (3 - faced.outs_now) * faced.is_batting
        outs = game.defense.pitching[pitcher, Pit.OUTS]
        game.setup.teams[side].pitchers[pitcher].outs = outs + to_go
    return game


def _pitcher(game: Game, squad: Squad, dugout: Dugout, faced: _Halves, changes: list[int]) -> int:
    """The man named; or else the plan's for this inning, or the manager's likeliest reliever."""
    ids = [man.id for man in squad.pitchers]
    if dugout.pitcher is not None:
        return ids.index(dugout.pitcher)
    is_long = (dugout.pitch_count or -1) >= USUAL_PITCHES_AN_OUT * faced.outs
    is_short = dugout.pitch_count is not None and not is_long and faced.finished > 0
    for pitcher, end in enumerate(changes):
        is_his_turn = 3 * (faced.latest - 1) < end
        if pitcher == STARTER:
            is_his_turn = is_long or (is_his_turn and not is_short)
        if is_his_turn and ids[pitcher] not in dugout.used:
            return pitcher
    asked = game.copy()
    asked.defense.pitcher, asked.defense.needs_pitcher = len(changes) - 1, True
    drawn = (asked.reseeded(0, number).ready().pitcher for number in range(DRAWS_OF_A_RELIEVER))
    return Counter(drawn).most_common(1)[0][0]


def _set_work(game: Game, squad: Squad, dugout: Dugout, faced: _Halves, entered: int) -> None:
    """Fill in the line of the man on the mound, who came in after that many outs."""
    team, roster = game.defense, game.setup.teams[1 - game.state.side]
    chances = roster.pitchers[team.pitcher].chances[:SLOTS].mean(axis=0)
    pitches_a_batter = float(chances @ game.setup.pitch_counts[:OUTCOMES].mean(axis=1))
    outs, batters = faced.outs - entered, dugout.batters_faced
    thrown = None if dugout.pitch_count is None else dugout.pitch_count - faced.pitches_now
    name = squad.pitcher_names[team.pitcher]
    if thrown is not None and thrown < 0:
        raise BadInputError(f"the count alone has taken {name} {faced.pitches_now} pitches")
    if team.pitcher == STARTER:
        if thrown is not None and thrown < FEWEST_PITCHES_AN_OUT * outs:
            raise BadInputError(f"{name} can't have got {outs} outs on {thrown} pitches")
        batters = game.offense.plate_appearances if batters is None else batters
    elif batters is None and thrown is None:
        batters = faced.batters_since(entered)
    else:
        batters = round((thrown or 0) / pitches_a_batter) if batters is None else batters
        outs = min(round(OUTS_A_BATTER * batters), faced.outs)
    line = team.pitching[team.pitcher]
    line[Pit.OUTS], line[Pit.BATTERS] = outs, batters
    line[Pit.PITCHES] = round(pitches_a_batter * batters) if thrown is None else thrown
    team.finished_inning = not faced.is_batting
    if team.pitcher == STARTER and batters:
        _set_outing(game, faced, chances)


def _set_outing(game: Game, faced: _Halves, chances: np.ndarray) -> None:
    """Tell the hook of an even start, with the hits and walks that his chances would give."""
    outing, line = game.defense.outing, game.defense.pitching[STARTER]
    outing.pitches, outing.batters = line[Pit.PITCHES], line[Pit.BATTERS]
    outing.outs, outing.runs = line[Pit.OUTS], line[Pit.RUNS]
    hits, walks = chances[Event.SINGLE : Event.HOME_RUN + 1].sum(), chances[Event.WALK]
    reached = max(outing.batters - outing.outs, 0)
    outing.hits = round(reached * hits / (hits + walks))
    outing.walks = reached - outing.hits
    outing.home_runs = min(round(outing.batters * chances[Event.HOME_RUN]), outing.runs)
    outing.strikeouts = min(round(outing.batters * chances[Event.STRIKEOUT]), outing.outs)
    this_inning = min(faced.outs_now + faced.runners, outing.batters)
    now = round(outing.pitches * this_inning / outing.batters)
    usual = round((outing.pitches - now) / max(faced.finished, 1))
    outing.inning_over = this_inning == 0
    outing.inning_pitches = now if this_inning else usual
    outing.previous_inning_pitches = usual if faced.finished > outing.inning_over else 0
    outing.most_inning_pitches = max(now, usual)
    outing.reached = (1 << faced.runners) - 1
    outing.last_event = Event.SINGLE if faced.runners else Event.GROUND_BALL


def _set_runners(game: Game, situation: Situation, bases: tuple[int, ...]) -> None:
    """Unless they are given, the runners are the last men to have batted."""
    state, team = game.state, game.offense
    runners = situation.runners or [
        (int(team.up) - 1 - sorted(bases).index(base)) % SLOTS for base in bases
    ]
    state.state = 8 * situation.outs + sum(1 << (base - 1) for base in bases)
    for base, slot in zip(bases, runners, strict=True):
        state.on_base[base], team.slots[slot].charged_to = slot, game.pitcher
    is_placed = _has_automatic_runner(game.setup, situation)
    state.new_inning = situation.outs == 0 and bases == (Base.SECOND,) * is_placed
    if is_placed and state.new_inning:
        team.slots[runners[0]].unearned = state.reconstructing = True
