from dataclasses import replace

import numpy as np
import pytest

from datastore.analysis.watch.game import WatchedGame
from datastore.analysis.watch.saving import resume, save
from datastore.clubs.situation_text import with_situation
from datastore.record.scorebook import Scorebook
from datastore.reports.box_notes import box_notes
from datastore.reports.box_score import innings
from datastore.reports.narration.narrator import Narrator
from datastore.scenarios.codes import decode, encode
from datastore.scenarios.reading import from_toml
from datastore.scenarios.saved_game import GameFile
from datastore.scenarios.writing import to_toml
from datastore.simulation.pitch_level import games_of, live_game, numbered_game
from datastore.simulation.prepared_game import prepare
from datastore.simulation.recording import record_of
from datastore.simulation.stopping import scenario_at
from engine.baseball import AWAY, HOME, Event
from engine.errors import BadInputError
from engine.game.choices import Action
from engine.game.setup import STARTER
from engine.game.stats import Pit
from engine.game.tally import TEAM_ROW
from tests.support.pitches import yankees_at_boston

EIGHTH = {"inning": "b8", "score": "4-3", "outs": "1", "bases": "1,3", "home_up": "5"}


@pytest.fixture
def typed(bundled):
    def scenario(settings=None, **texts):
        return with_situation(bundled, yankees_at_boston(bundled, **settings or {}), texts)

    return scenario


@pytest.fixture
def prepared(bundled, typed):
    return lambda settings=None, **texts: prepare(bundled, typed(settings, **texts))


def home_share(prepared, games=2000):
    return games_of(prepared, box_scores=False)(range(games)).scores.wins[HOME] / games


def test_the_game_begins_as_typed(prepared):
    game = prepared(**EIGHTH, count="2-1", away_pitcher="Weaver", away_pitch_count="19")
    live = live_game(game)
    assert (live.game.state.inning, live.game.state.side, live.game.outs) == (8, HOME, 1)
    assert (live.game.score, live.count, live.pitch_count) == ((4, 3), (2, 1), 19)
    assert (live.game.batter, live.game.runners) == (4, {1: 3, 3: 2})
    assert game.squads[AWAY].pitcher_names[live.ready().game.pitcher] == "Luke Weaver"


def test_the_top_of_the_first_is_the_game_from_its_first_pitch(bundled, prepared):
    plain, typed = prepare(bundled, yankees_at_boston(bundled)), prepared(inning="t1")
    assert np.array_equal(*(each.play(range(300)).scores.finals for each in (plain, typed)))


def test_three_balls_with_the_bases_loaded_beat_two_strikes(prepared):
    ninth = {"inning": "b9", "score": "2-2", "outs": "2", "bases": "loaded", "home_up": "3"}
    behind, even, ahead = (home_share(prepared(**ninth, count=c)) for c in ("0-2", "0-0", "3-0"))
    assert 0.5 < behind < even < ahead - 0.1


def test_lines_count_from_the_situation_and_scores_are_final(prepared):
    game = prepared(inning="b9", score="9-0", outs="2", count="1-2", away_pitch_count="100")
    tally = games_of(game)(range(500))
    staff = tally.means(tally.pitching[AWAY, TEAM_ROW])
    assert staff[Pit.OUTS] == 1 and 1 < staff[Pit.PITCHES] < 8
    assert tally.means(tally.pitching[HOME, TEAM_ROW])[[Pit.OUTS, Pit.RUNS]].tolist() == [0, 0]
    assert tally.scores.runs[AWAY] == 9 * 500 and not tally.scores.line_score[AWAY].any()


def test_an_unnamed_pitcher_is_the_starter_early_and_a_reliever_late(prepared):
    assert prepared(inning="t4").game().pitcher == STARTER
    assert prepared(inning="t8", home_pitch_count="95").game().pitcher == STARTER
    late = prepared(inning="b9", score="3-2")
    assert late.squads[AWAY].pitcher_names[late.game().pitcher] in ("Clay Holmes", "Luke Weaver")


def test_a_high_pitch_count_brings_the_hook_sooner(prepared):
    def outs_to_come(pitches):
        tally = prepared(inning="t5", home_pitch_count=pitches).play(range(300))
        return tally.means(tally.pitching[HOME, STARTER])[Pit.OUTS]

    assert outs_to_come("100") < outs_to_come("50") - 2


def test_men_who_were_used_never_come_in(bundled, prepared):
    squads = prepared(**EIGHTH).squads
    reliever, reserve = squads[AWAY].pitchers[1].id, squads[HOME].hitters[9].id
    game = prepared(**EIGHTH, away_used=reliever, home_used=reserve, away_batters_faced="4")
    offered = {(c.action, c.player) for side in (AWAY, HOME) for c in game.game().choices(side)}
    assert (Action.PINCH_HIT, 10) in offered and Action.CHANGE_PITCHER in dict(offered)
    assert not offered & {(Action.CHANGE_PITCHER, 1), (Action.PINCH_HIT, 9)}
    assert not game.play(range(300)).pitching[AWAY, 1].any()


def test_an_extra_inning_has_its_automatic_runner_under_that_rule(prepared):
    assert list(prepared(inning="t10").game().runners) == [2]
    assert not prepared({"automatic_runner": False}, inning="t10").game().runners


@pytest.mark.parametrize(
    "settings", [{"effects_off": frozenset({"relievers"})}, {"designated_hitter": False}]
)
def test_a_named_reliever_pitches_under_any_settings(prepared, settings):
    game = prepared(settings, **EIGHTH, away_pitcher="Weaver")
    book = Scorebook.of(record_of(game, game.game()))
    first = book.plays[0].before
    assert book.record.teams[AWAY].players[first.pitcher].name == "Luke Weaver" and book.is_over


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        ({"inning": "b9", "score": "3-4"}, "would be over"),
        ({"inning": "t10", "score": "3-4"}, "would be over"),
        ({"score": "0-1"}, "has not batted"),
        ({"outs": "3"}, "outs must be from 0 to 2"),
        ({"count": "4-1"}, "balls must be"),
        ({"count": "21"}, "balls-strikes"),
        ({"inning": "8"}, "top or bottom"),
        ({"inning": "t0"}, "inning must be"),
        ({"bases": "1,1"}, "on one base"),
        ({"bases": "4"}, "a base must be"),
        ({"away_up": "10"}, "from 1 to 9"),
        ({"away_up": "Devers"}, "not in NYY's lineup"),
        ({"bases": "1", "runners": "3", "away_up": "3"}, "also be on base"),
        ({"bases": "1,2", "runners": "3"}, "one runner for each"),
        ({"inning": "t10", "bases": "none"}, "automatic runner"),
        ({"inning": "t5", "away_used": "Judge"}, "in the lineup"),
        ({"inning": "t5", "away_used": "Nobody Atall"}, "not on NYY's"),
        ({"inning": "b8", "away_pitcher": "Weaver", "away_used": "Weaver"}, "both pitching"),
        ({"inning": "b8", "count": "3-2", "away_pitch_count": "2"}, "count alone"),
        ({"away_pitch_count": "30"}, "not taken the field"),
    ],
)
def test_an_impossible_situation_is_refused_with_the_reason(prepared, texts, reason):
    with pytest.raises(BadInputError, match=reason):
        prepared(**texts)


def test_it_is_read_as_people_write_it(typed):
    loose = {"inning": "Bottom of the 8th", "score": "4 – 3", "bases": "1st and third"}
    assert typed(**EIGHTH | loose) == typed(**EIGHTH)


def test_files_and_codes_keep_it(bundled, typed):
    scenario = typed(**EIGHTH, runners="4,1", away_pitcher="Weaver", away_used="Kahnle; Holmes")
    assert decode(encode(scenario)) == scenario == from_toml(bundled, to_toml(bundled, scenario))
    by_hand = """away.team = "NYY"\nhome.team = "BOS"\n[situation]
    inning = "b8"\nscore = [4, 3]\nouts = 1\nbases = [1, 3]\nhome_up = 5"""
    assert from_toml(bundled, by_hand).situation == typed(**EIGHTH).situation


def test_the_record_takes_the_game_up_where_it_began(prepared):
    game = prepared(**EIGHTH, count="3-2", away_pitch_count="20")
    for number in range(20):
        start = numbered_game(game, number)
        told = Narrator(record_of(game, start))
        away, home = innings(told.book).rows
        assert (away[-3], home[-3]) == start.finished().game.score
        assert (away[1:9], home[1:8]) == (["-"] * 8, ["-"] * 7)
        assert told.lines[0].text.startswith("We join the game with one out")
        first = told.plays[0]
        assert first.play.event > Event.POPUP or first.turn.pitches[0].number == 6
    assert "bottom 8" in box_notes(told.book)["Note"]


def test_a_saved_game_resumes_at_the_same_pitch(bundled, prepared, home):
    home.mkdir(exist_ok=True)
    game = WatchedGame(prepared(**EIGHTH | {"inning": "b7"}, count="2-1"))
    assert Scorebook.of(game.record).count == (2, 1)
    game.finish_half()
    game.step()
    save(GameFile(), game)
    resumed, trouble = resume(GameFile(), bundled)
    assert (resumed.record, trouble) == (game.record, "")
    for each in (game, resumed):
        each.finish()
    assert resumed.record == game.record


@pytest.mark.parametrize("dh", [True, False])
def test_any_moment_of_a_game_can_be_kept_and_begun_from(bundled, dh):
    whole = prepare(bundled, yankees_at_boston(bundled, designated_hitter=dh))

    def facts(prepared, live):
        game, squads = live.game, prepared.squads
        side = game.state.side
        men = [squads[side].hitters[man].id for man in (game.batter, *game.runners.values())]
        pitcher = squads[1 - side].pitchers[game.pitcher].id
        return game.score, game.state.state, live.count, live.pitch_count, men, pitcher

    moments = [step.before for step in live_game(whole).steps()][::23]
    for live in (each for each in moments if not each.game.offense.needs_pitcher):
        scenario = scenario_at(whole, live.game, live.count, live.pitch_count)
        again = prepare(bundled, from_toml(bundled, to_toml(bundled, scenario)))
        assert facts(again, live_game(again)) == facts(whole, live)


def test_swapping_the_teams_takes_their_men_along(typed):
    scenario = typed(**EIGHTH, away_pitcher="Weaver")
    swapped = scenario.with_sides_swapped().situation
    assert swapped == replace(scenario.situation, dugouts=scenario.situation.dugouts[::-1])
