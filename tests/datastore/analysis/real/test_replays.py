from datetime import date

import pytest

from datastore.analysis.real.finding import Wanted, at_hand, stored_games
from datastore.analysis.real.game import ReplayedGame
from datastore.analysis.real.play_by_play import from_feed, from_log
from datastore.analysis.real.timeline import Timeline
from datastore.analysis.watch.choices import Verdict
from datastore.analysis.watch.saving import resume, save
from datastore.pipeline.importing import import_seasons
from datastore.record.entries import Pitch, Substitution
from datastore.record.scorebook import Scorebook
from datastore.reports.real.broadcast import RealBroadcast
from datastore.scenarios.saved_game import GameFile
from datastore.seasons.library import Library
from datastore.sources.statsapi.live import read_live_feed
from engine.baseball import HOME, Position
from engine.game.stats import Bat, Pit
from engine.scenario import Settings
from tests.support.accounts import RELIEVER, SIDES_CHANGE, THREE_UP, scripted, visitor
from tests.support.feeds import OUT, ScriptedFeed

DAY = date(2025, 5, 1)


def from_script(tmp_path, *steps, **options):
    log = scripted(*steps, **options)
    log.write(tmp_path)
    return from_log(tmp_path, log.games["game"][0])


def timeline_of(library, game, state="I"):
    return Timeline(library, Settings(2025), from_feed(read_live_feed(game.content(state))))


def test_pitches_fall_either_side_of_a_steal_and_of_a_change_in_mid_count(tmp_path):
    relief = f"sub,{RELIEVER},Al Reliever,1,0,1"
    steps = "S8", "10,B,SB2", "20,B.B,NP", relief, "30,B.B.BB,W", "K", "K", "K"
    record = from_script(tmp_path, *steps).record
    kinds = [type(entry).__name__ for entry in record.entries[:8]]
    assert kinds == ["Play", "Pitch", "Play", "Pitch", "Substitution", "Pitch", "Pitch", "Play"]
    staff = Scorebook.of(record).sheets[HOME]
    lines = [
        (staff.pitching[man][Pit.PITCHES], staff.pitching[man][Pit.WALKS]) for man in staff.pitchers
    ]
    assert lines == [(2, 1), (2, 0)]


def test_the_engine_follows_men_who_bat_out_of_turn_and_a_game_that_is_called(tmp_path, bundled):
    out_of_turn = f"play,1,0,{visitor(5)},??,,HR"
    source = from_script(tmp_path, out_of_turn, *THREE_UP, "K")
    timeline = Timeline(bundled, Settings(2025), source)
    assert timeline.moments[1].game.offense.up == 5
    game = ReplayedGame(timeline)
    game.compute_odds()
    assert (game.is_over, game.odds[game.plays]) == (True, 0)


def test_a_home_team_that_bats_first_is_the_records_first(tmp_path):
    record = from_script(
        tmp_path, "HR", "K", "K", "K", SIDES_CHANGE, "K", info=["info,htbf,true"]
    ).record
    assert [team.code for team in record.teams] == ["NYY", "BOS"]
    assert Scorebook.of(record).state.score == (1, 0)


def test_each_kind_of_move_is_found_and_a_foolish_one_is_graded_worse(bundled):
    game = ScriptedFeed(day=str(DAY)).strike_out(48).hit("single", {0: 1})
    game.pitch("B").action("stolen_base_2b", {1: 2}).hit(
        "sac_bunt", {0: OUT, 2: 3}, "bunt_grounder"
    )
    game.substitute(14720, 1).substitute(11120, 11, slot=game.up[0]).strike_out()
    game.hit("single", {0: 1}).hit("single", {0: 1, 1: 2})
    game.pitch("VB VB VB VB").end("intent_walk", {0: 1, 1: 2, 2: 3, 3: 4})
    broadcast = RealBroadcast(ReplayedGame(timeline_of(bundled, game)))
    moves = broadcast.game.moves
    kinds = [(move.choice.action, move.side) for move in moves]
    assert kinds == [
        ("steal", 0),
        ("bunt", 0),
        ("change pitcher", 1),
        ("pinch-hit", 0),
        ("walk", 1),
    ]
    assert moves[0].live.count == (0, 0) and moves[1].live.count == (1, 0)
    walk = moves[-1]
    walk.compute_grade(1)
    assert walk.grade.best_other.verdict == Verdict.WORSE
    assert walk.grade.best_other.gain < -0.2
    assert broadcast.calls_that_mattered() == [walk]
    assert "worse than “Pitch to Number1110" in broadcast.call_told(walk)


def test_a_change_that_the_rules_forbid_is_listed_ungraded(bundled):
    game = ScriptedFeed(day=str(DAY)).strike_out().substitute(14720, 1).strike_out()
    (move,) = timeline_of(bundled, game).moves
    assert not move.awaits_grade and move.grade is None


def test_a_replay_from_the_first_pitch_gives_nothing_away(bundled):
    timeline = timeline_of(
        bundled, ScriptedFeed(day=str(DAY)).strike_out(3).substitute(11120, 1).strike_out()
    )
    ReplayedGame(timeline).compute_odds()
    game = ReplayedGame(timeline, 0)
    game.advance()
    assert (list(game.odds), game.moves, list(map(type, game.record.entries))) == ([0], [], [Pitch])
    game.finish_half()
    assert (list(game.odds), type(game.record.entries[-1])) == ([0, 1, 2, 3], Substitution)


def test_a_game_taken_over_goes_on_from_there_and_can_be_saved(bundled):
    feed = ScriptedFeed(day=str(DAY)).hit("home_run", {0: 4}).strike_out(6).hit("double", {0: 2})
    real = ReplayedGame(timeline_of(bundled, feed.strike_out()))
    game = real.taken_over(real.entries_before(9), (HOME,))
    assert (game.live.game.score, list(game.live.game.runners), game.plays) == ((1, 0), [2], 8)
    for _ in range(4):
        game.finish_half()
    save(GameFile(), game)
    resumed, trouble = resume(GameFile(), bundled)
    assert (trouble, resumed.record.entries) == ("", game.record.entries)
    assert resumed.recorder.state_of(resumed.live.game) == game.recorder.state_of(game.live.game)
    assert real.plays == 9


@pytest.mark.parametrize("year", [2021])
def test_every_real_postseason_game_has_its_score_and_its_pitchers(year, shared_data):
    import_seasons([shared_data / "retrosheet" / f"{year}post.zip"], lambda _: None)
    library = Library()
    games = stored_games(library, year)[-len(library.postseason_log(year).games) :]
    for game in games:
        book = Scorebook.of(at_hand(library, Wanted.by_id(game.game)).record)
        assert (book.is_over, book.state.score) == (True, (game.away_runs, game.home_runs))
        for batting, fielding in (book.sheets, book.sheets[::-1]):
            assert batting.total(Bat.RUNS) == sum(
                line[Pit.RUNS] for line in fielding.pitching.values()
            )
    timeline = Timeline(library, Settings(2025), at_hand(library, Wanted.of(games[-1])))
    assert not timeline.prepared.setup.automatic_runner
    changes = [e for e in timeline.record.entries if getattr(e, "position", 0) == Position.PITCHER]
    assert len([move for move in timeline.moves if move.choice.action == "change pitcher"]) == len(
        changes
    )
