"""Stops a game, simulated or real, and makes a Scenario of that moment."""

from dataclasses import replace

from datastore.clubs.squad import Squad
from datastore.simulation.prepared_game import PreparedGame
from engine import pools
from engine.baseball import AWAY, HOME, POSITION_NAMES, SLOTS
from engine.game.live import Game
from engine.game.setup import NOBODY
from engine.game.state import TeamState
from engine.game.stats import Pit
from engine.scenario import Scenario, Side
from engine.situation import MAX_BATTERS_FACED, MAX_PITCHES, Dugout, Situation

ORIGIN = "as the game stood"


def scenario_at(
    prepared: PreparedGame, game: Game, count: tuple[int, int] = (0, 0), pitch_count: int = 0
) -> Scenario:
    """The game's scenario, with the lineups and benches as they stand and the rest as a Situation.

    `pitch_count` is that of the man on the mound, if it is ahead of the box score.
    """
    state, scenario, dugouts = game.state, prepared.scenario, []
    for side, (squad, team) in enumerate(zip(prepared.squads, state.teams, strict=True)):
        scenario = scenario.with_side(side, _side(scenario.sides[side], squad, team))
        dugouts.append(_dugout(squad, team, max(pitch_count, sum(count)) * (side != state.side)))
    bases = tuple(map(int, game.runners))
    situation = Situation(
        int(state.inning),
        int(state.side),
        game.score,
        game.outs,
        bases,
        tuple(int(state.on_base[base]) for base in bases) or None,
        count,
        (dugouts[AWAY], dugouts[HOME]),
    )
    return replace(scenario, situation=situation)


def _side(side: Side, squad: Squad, team: TeamState) -> Side:
    """Whoever is pitching bats in the pitcher's slot, so a man sent up for him is on the bench."""
    lineup = tuple(
        squad.hitters[squad.pitchers_slot]
        if at == team.pitchers_slot
        else replace(squad.hitters[slot.hitter], position=POSITION_NAMES[slot.post])
        for at, slot in enumerate(team.slots)
    )
    sent_up = team.slots[team.pitchers_slot].hitter if team.needs_pitcher else NOBODY
    bench = tuple(
        squad.hitters[hitter]
        for hitter in range(SLOTS, squad.bench_end)
        if team.entered_slot[hitter] == NOBODY or hitter == sent_up
    )
    if (lineup, bench) == (side.lineup, side.bench):
        return side
    return replace(side.with_lineup(lineup, ORIGIN), bench=bench)


def _dugout(squad: Squad, team: TeamState, pitch_count: int) -> Dugout:
    line, pitcher = team.pitching[team.pitcher], squad.pitchers[team.pitcher].id
    pitches, batters = max(int(line[Pit.PITCHES]), pitch_count), int(line[Pit.BATTERS])
    used = [man.id for at, man in enumerate(squad.pitchers) if team.pitching[at, Pit.GAMES]]
    return Dugout(
        int(team.up),
        pitcher,
        min(pitches, MAX_PITCHES) if pitches >= batters else None,  # old games have no pitches
        min(batters, MAX_BATTERS_FACED),
        tuple(man for man in used if man != pitcher and not pools.is_pool(man)),
    )
