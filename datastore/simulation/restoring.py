"""Brings the engine to where a record stands, by making its plays under today's rulebook.

Nothing here draws a play, so a record made under any model, or by real men, can be played on.
"""

from collections.abc import Iterator
from dataclasses import replace

from datastore.record.entries import Entry, Pitch, Play, Sign, Substitution
from datastore.record.game import GameRecord
from datastore.record.scorebook import Scorebook
from datastore.seasons.library import Library
from datastore.simulation.aligning import aligned
from datastore.simulation.prepared_game import PreparedGame, prepare
from datastore.simulation.recording import TACTICS, Recorder
from engine import pools
from engine.baseball import AWAY, HOME, INNING_OVER, INNINGS, Base, Position
from engine.errors import BenchcoachError
from engine.game.live import Game
from engine.league import LeagueMove
from engine.pitches.live import NO_LOG, LiveGame
from engine.pitches.turn import take_steps
from engine.scenario import MAX_RESERVES, Reliever, Scenario

# More random numbers than any pitch uses, so that the next pitch drawn repeats none of them.
DRAWS_A_PITCH = 64
_ENDS = {Base.FIRST: "first_end", Base.SECOND: "second_end", Base.THIRD: "third_end"}
_ORDERS = {tactic: order for order, tactic in TACTICS.items()}


def prepare_for(library: Library, scenario: Scenario, record: GameRecord) -> PreparedGame:
    """With every reliever whom the record has used, even if his club's bullpen now lacks him."""
    staffed = began = _as_it_began(scenario, record)
    prepared = replace(prepare(library, staffed), scenario=scenario)
    if record.origin:  # a real game's scenario names its men, and a pool stands for any other
        prepared.setup.innings = min(max(record.scheduled_innings, 1), INNINGS)
        return prepared
    for side, (squad, team) in enumerate(zip(prepared.squads, record.teams, strict=True)):
        changes = (each for each in record.entries if isinstance(each, Substitution))
        mound = side, Position.PITCHER
        men = [team.players[each.player] for each in changes if (each.side, each.position) == mound]
        used = [Reliever(man.id, man.season) for man in men if not pools.is_pool(man.id)]
        at_hand = {pitcher.id for pitcher in squad.pitchers}
        if missing := [each for each in dict.fromkeys(used) if each.id not in at_hand]:
            others = sorted(squad.relievers, key=lambda his: his.id not in {man.id for man in men})
            relievers = (*missing, *others)[:MAX_RESERVES]
            staff = scenario.sides[side].with_pitching(relievers=relievers)
            staffed = staffed.with_side(side, staff)
    if staffed is began:
        return prepared
    return replace(prepare(library, staffed), scenario=scenario)


def _as_it_began(scenario: Scenario, record: GameRecord) -> Scenario:
    """Say in the situation whom the record began with, since another model might guess others."""
    if not (scenario.situation and (start := record.start)):
        return scenario
    away, home = (
        replace(dugout, up=up, pitcher=team.players[team.pitcher].id)
        for dugout, up, team in zip(scenario.situation.dugouts, start.up, record.teams, strict=True)
    )
    return replace(scenario, situation=replace(scenario.situation, dugouts=(away, home)))


def restored(recorder: Recorder, live: LiveGame) -> Iterator[tuple[Entry, LiveGame, LiveGame]]:
    """Each of the record's entries, with the game before and after it. `live` has not begun."""
    entries = recorder.record.entries
    last_play = max((at for at, each in enumerate(entries) if isinstance(each, Play)), default=-1)
    book = Scorebook(recorder.record)
    for at, entry in enumerate(entries):
        before = live
        if live.over:
            raise BenchcoachError("it is damaged (it goes on after the game is over)")
        match entry:
            case _ if recorder.record.origin and not isinstance(entry, Sign):
                live = after_real_entry(recorder, live, book, entry)
            case Pitch():
                live = _after_pitch(_held(live), entry, is_current=at > last_play)
            case Play():
                _check(recorder, live, entry)
                live = _after_play(_held(live), entry)
            case Substitution():
                live = _with_game(live, _after_substitution(recorder, live.game, entry))
                is_last = at == len(entries) - 1
                live = _held(live) if is_last and not live.game.vacancies else live
            case Sign():
                live = _with_game(live, _held(live).game.copy())
                live.game.state.order = _ORDERS[entry.tactic]
        yield entry, before, live


def after_real_entry(recorder: Recorder, live: LiveGame, book: Scorebook, entry: Entry) -> LiveGame:
    """Have the scorebook read an entry of a real game, and bring the engine along with it."""
    if isinstance(entry, Play) or (isinstance(entry, Pitch) and not live.game.state.managed):
        state = entry.before if isinstance(entry, Play) else book.state
        live = _held(_with_game(live, aligned(recorder, live.game, book, state, is_in_play=True)))
    book.read(entry)
    if isinstance(entry, Pitch):
        return _after_pitch(live, entry, is_current=False)
    live = _after_play(live, entry) if isinstance(entry, Play) else live
    return _with_game(live, aligned(recorder, live.game, book, book.state, is_in_play=False))


def _held(live: LiveGame) -> LiveGame:
    """The game once the managers have had their turn for this batter, and made no move."""
    if live.game.state.managed:
        return live
    held = live.managed_by_hand(AWAY).managed_by_hand(HOME).ready()
    held.game.state.teams["manual_until"][:] = live.game.state.teams["manual_until"]
    return held


def _with_game(live: LiveGame, game: Game) -> LiveGame:
    at_bat = live.at_bat.copy()
    at_bat.calibrated = at_bat.pickoff_due = False
    return replace(live, game=game, at_bat=at_bat)


def _after_pitch(live: LiveGame, pitch: Pitch, *, is_current: bool) -> LiveGame:
    """The count in progress is thrown again if it comes out alike, so that it goes on alike too."""
    if is_current:
        step = live.step()
        if step.pitch and step.pitch.call == pitch.call and not step.play:
            return step.after
    live = live.copy()
    at_bat, (balls, strikes) = live.at_bat, pitch.next_count
    if at_bat.pitches == 0:  # which settles his side of the plate and the pitcher's fatigue
        take_steps(live.game.setup, live.parameters, live.game.state, at_bat, 0, NO_LOG)
    at_bat.count, at_bat.pitches = 3 * balls + strikes, at_bat.pitches + 1
    at_bat.unrecorded += pitch.is_thrown
    at_bat.draws_used += DRAWS_A_PITCH
    return _with_game(live, live.game)


def _after_play(live: LiveGame, play: Play) -> LiveGame:
    pitches = int(live.at_bat.unrecorded) + play.unlisted_pitches
    live = _with_game(live, live.game.with_play(_move_of(play), pitches))
    live.at_bat.unrecorded = live.at_bat.draws_used = 0
    if play.is_plate_appearance or play.ends_half:
        live.at_bat.count = live.at_bat.pitches = 0
    return live


def _after_substitution(recorder: Recorder, game: Game, change: Substitution) -> Game:
    side = change.side
    if change.position == Position.PITCHER:
        game = game.with_pitcher(recorder.pitchers[side].index(change.player))
        if (team := game.state.teams[side]).pitchers_slot < 0:
            return game
        # A position player who pitches is among the hitters twice.
        hitter = int(team.slots[team.pitchers_slot].hitter)
    elif change.slot is not None:
        hitter = recorder.hitters[side].index(change.player)
    if change.slot is None:
        return game
    return game.with_substitute(side, change.slot, hitter, change.position)


def _check(recorder: Recorder, live: LiveGame, play: Play) -> None:
    """Compiled code trusts what it is given, so a play must fit the game that it is made in."""
    starts = sorted(advance.start for advance in play.advances)
    if recorder.state_of(live.game) != play.before or starts != sorted(play.before.runners):
        raise BenchcoachError("it is damaged (a play does not follow from the one before)")


def _move_of(play: Play) -> LeagueMove:
    move = LeagueMove.zeros()
    move.event, move.batter_end = play.event, play.batter_end
    move.first_end = move.second_end = move.third_end = Base.NOBODY
    for advance in play.advances:
        move[_ENDS[advance.start]] = advance.end
        move.stolen |= advance.stole << (advance.start - 1)
        move.caught |= advance.was_caught << (advance.start - 1)
    bases = sum({1 << (end - 1) for end in play.ends if Base.OUT < end < Base.HOME})
    move.next_state = min((play.before.outs + play.outs_made) * 8 + bases, INNING_OVER)
    move.outs_made, move.runs, move.rbi = play.outs_made, play.runs, play.rbi
    move.errors, move.reached_on_error = len(play.errors), play.reached_on_error
    move.sacrifice_fly, move.double_play = play.sacrifice_fly, play.double_play
    return move
