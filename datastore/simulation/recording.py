"""Writes the record of a simulated game, from what changes in the engine's state."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

import msgspec
import numpy as np

from datastore.clubs.league import club_of
from datastore.models.defense.errors import draw_error
from datastore.record.entries import (
    Advance,
    AutomaticRunner,
    BattedBall,
    Charge,
    Entry,
    Pitch,
    Play,
    Sign,
    State,
    Substitution,
    Tactic,
)
from datastore.record.game import Decision, GameRecord, Participant, Start, Starter, TeamRecord
from datastore.simulation.pitch_level import is_tracked
from datastore.simulation.prepared_game import PreparedGame
from engine import pools
from engine.baseball import AWAY, HOME, Base, Event, Position
from engine.game.live import Game
from engine.game.state import Order
from engine.game.stats import Pit
from engine.pitches.live import LiveGame, Step
from engine.scenario import Hitter, Pitcher, Player

TACTICS = {Order.WALK: Tactic.WALK, Order.BUNT: Tactic.BUNT, Order.STEAL: Tactic.STEAL}
_TRACKED_PITCH = ("code", "name", "velocity", "horizontal_break", "vertical_break", "quality")
_DECISIONS = {Decision.WIN: Pit.WINS, Decision.LOSS: Pit.LOSSES, Decision.SAVE: Pit.SAVES}


def record_of(prepared: PreparedGame, game: Game | LiveGame) -> GameRecord:
    """Play out a game that has not begun, with pitches if it is a LiveGame."""
    recorder = Recorder(prepared)
    if isinstance(game, LiveGame):
        for step in game.steps():
            recorder.add_changes(step.previous.game, step.before.game)
            recorder.add_step(step)
    else:
        for play in game.plays():
            recorder.add_changes(play.previous, play.before)
            recorder.add_play(play.before, play.after)
    return recorder.record


class Recorder:
    """`hitters[side]` and `pitchers[side]` give the record's player for each of the engine's.

    Given a record, it writes on at the end of that, and adds any players whom it lacks.
    """

    def __init__(self, prepared: PreparedGame, record: GameRecord | None = None) -> None:
        self._prepared = prepared
        rosters = [team.players for team in record.teams] if record else [[], []]
        self.hitters: list[list[int]] = []
        self.pitchers: list[list[int]] = []
        for squad, players in zip(prepared.squads, rosters, strict=True):
            others = [at for at in range(len(squad.hitters)) if at not in squad.bats_as]
            men = [squad.hitters[at] for at in others]
            hitters = self._listed(players, men, [squad.hitter_names[at] for at in others])
            pitchers = self._listed(players, squad.pitchers, squad.pitcher_names, hitters)
            places = dict(zip(others + squad.bats_as, hitters + pitchers, strict=False))
            self.hitters.append([places[at] for at in range(len(squad.hitters))])
            self.pitchers.append(pitchers)
        self.record = record or GameRecord(
            prepared.matchups.season.year,
            (self._team(AWAY, rosters[AWAY]), self._team(HOME, rosters[HOME])),
            int(prepared.setup.innings),
            start=None if prepared.start is None else self._start(),
        )

    def state_of(self, game: Game) -> State:
        side = int(game.state.side)
        return State(
            int(game.state.inning),
            side,
            game.outs,
            game.score,
            {base: self.hitters[side][hitter] for base, hitter in game.runners.items()},
            self.hitters[side][game.batter],
            self.pitchers[1 - side][game.pitcher],
        )

    def changes(self, old: Game, new: Game) -> Iterator[Substitution | Sign]:
        """The substitutions and orders between two states of one moment."""
        batting = int(new.state.side)
        fielding, slot = 1 - batting, int(new.defense.pitchers_slot)
        if old.pitcher != new.pitcher or old.defense.needs_pitcher > new.defense.needs_pitcher:
            pitcher = self.pitchers[fielding][new.pitcher]
            yield Substitution(fielding, pitcher, slot if slot >= 0 else None, Position.PITCHER)
        for side in (fielding, batting):
            was, now = (
                game.state.teams[side].slots[["hitter", "position"]].tolist() for game in (old, new)
            )
            for slot, (hitter, position) in enumerate(now):
                if was[slot] != now[slot] and position != Position.PITCHER:
                    yield Substitution(side, self.hitters[side][hitter], slot, Position(position))
        if new.state.order != old.state.order:
            yield Sign(TACTICS[Order(new.state.order)])

    def add_changes(self, old: Game, new: Game) -> None:
        self.record.entries += self.changes(old, new)

    def add_step(self, step: Step) -> None:
        """Of a man with no tracking, nothing is written that would pass for a fact about him."""
        game, squads = step.before.game, self._prepared.squads
        if pitch := msgspec.convert(step.pitch, Pitch | None, from_attributes=True):
            if not self._is_measured(squads[1 - game.state.side].pitchers[game.pitcher]):
                pitch = msgspec.structs.replace(pitch, **dict.fromkeys(_TRACKED_PITCH))
            self.record.entries.append(pitch)
        if step.play:
            ball = msgspec.convert(step.ball, BattedBall | None, from_attributes=True)
            if ball and not self._is_measured(squads[game.state.side].hitters[game.batter]):
                ball = msgspec.structs.replace(ball, exit_velocity=None, launch_angle=None)
            self.add_play(step.before.game, step.after.game, ball, are_pitches_listed=True)

    def add_play(
        self,
        before: Game,
        after: Game,
        ball: BattedBall | None = None,
        *,
        are_pitches_listed: bool = False,
    ) -> None:
        move, fielding = after.state.move, 1 - int(before.state.side)
        added = after.state.teams[fielding].pitching - before.defense.pitching
        charged = added[:, [Pit.RUNS, Pit.EARNED_RUNS]]
        play = Play(
            before=self.state_of(before),
            event=Event(move.event),
            batter_end=Base(move.ends[0]),
            advances=tuple(
                Advance(
                    Base(base),
                    Base(move.ends[base]),
                    stole=bool(move.stolen >> (base - 1) & 1),
                    was_caught=bool(move.caught >> (base - 1) & 1),
                )
                for base in reversed(before.runners)
            ),
            rbi=int(move.rbi),
            charges=tuple(
                Charge(self.pitchers[fielding][pitcher], *charged[pitcher].tolist())
                for pitcher in np.flatnonzero(charged.any(axis=1))
            ),
            errors=self._errors(before, after, ball),
            reached_on_error=bool(move.reached_on_error),
            sacrifice_fly=bool(move.sacrifice_fly),
            double_play=bool(move.double_play),
            ball=ball,
            unlisted_pitches=0 if are_pitches_listed else int(added[before.pitcher, Pit.PITCHES]),
            ends_game=after.over,
        )
        entries: list[Entry] = [play]
        if after.over:
            self._add_decisions(after)
        elif play.ends_half and after.runners:
            entries.append(AutomaticRunner(self.state_of(after).runners[Base.SECOND]))
        self.record.entries += entries

    def _is_measured(self, player: Hitter | Pitcher) -> bool:
        return self._prepared.scenario.settings.generic_pitches or is_tracked(
            self._prepared, player
        )

    def _errors(self, before: Game, after: Game, ball: BattedBall | None) -> tuple[Position, ...]:
        """Who made each error, which the engine leaves open. It has no effect on the game."""
        move, team, library = after.state.move, before.offense, self._prepared.matchups.library
        rng = Random(f"{team.rng_key} {team.plate_appearances} {team.running_plays}")
        facts = move.event, move.reached_on_error, ball.fielder if ball else Position.NONE
        return tuple(draw_error(library, rng, *facts) for _ in range(move.errors))

    def _add_decisions(self, game: Game) -> None:
        lines = game.state.teams["pitching"]
        for decision, stat in _DECISIONS.items():
            for side, pitcher in zip(*lines[..., stat].nonzero(), strict=True):
                self.record.decisions[decision] = int(side), self.pitchers[side][pitcher]

    def _start(self) -> Start:
        prepared, game = self._prepared, self._prepared.game()
        away, home = game.state.teams["up"].tolist()
        return Start(self.state_of(game), prepared.count, (away, home), prepared.pitch_counts)

    def _team(self, side: int, players: list[Participant]) -> TeamRecord:
        squad, team = self._prepared.squads[side], self._prepared.game().state.teams[side]
        lineup = tuple(
            Starter(self.hitters[side][slot.hitter], Position(slot.position)) for slot in team.slots
        )
        club = club_of(self._prepared.matchups.library, self._prepared.scenario, squad.team)
        return TeamRecord(squad.team, club.name, players, lineup, self.pitchers[side][team.pitcher])

    def _listed(
        self,
        players: list[Participant],
        men: Sequence[Player],
        names: Sequence[str],
        hitters: Sequence[int] = (),
    ) -> list[int]:
        """Each man's place in `players`, to which he is added if he is not there.

        Copies of one man have a place each. A man who bats and pitches has one; a pool has two.
        """
        directory, places = self._prepared.matchups.directory, []
        copies = Counter(
            (players[at].id, players[at].season) for at in hitters if pools.is_pool(players[at].id)
        )
        for man, name in zip(men, names, strict=True):
            person = directory.person(man)
            who = person.id, directory.other_season(person)
            his = [at for at, each in enumerate(players) if (each.id, each.season) == who]
            if len(his) == copies[who]:
                short = name if hitters and person.is_pool else directory.name(man, short=True)
                his.append(len(players))
                players.append(Participant(who[0], name, short, who[1], person.bats, person.throws))
            places.append(his[copies[who]])
            copies[who] += 1
        return places
