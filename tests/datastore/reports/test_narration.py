import os
import re

import pytest
from msgspec import structs

from datastore.analysis.watch.game import WatchedGame
from datastore.clubs.directory import Directory
from datastore.clubs.lineups import spots
from datastore.record.entries import BattedBall, Pitch
from datastore.reports.narration.narrator import Narrator
from datastore.simulation.pitch_level import live_game
from datastore.simulation.prepared_game import prepare
from datastore.simulation.recording import record_of
from engine.baseball import AWAY, HOME, Call, Event
from engine.game.choices import Action, Choice
from engine.scenario import Settings
from tests.support.pitches import with_rare_plays_common, yankees_at_boston
from tests.support.scenarios import game_between
from tests.support.scorekeeper import KEPT, Scorekeeper

GAMES = int(os.environ.get("NARRATED_GAMES", 60))


def with_nine_judges(library):
    scenario = yankees_at_boston(library)
    judge = Directory.of(library, scenario.settings).hitter("Aaron Judge")
    return scenario.with_side(AWAY, scenario.away.with_lineup((judge,) * 9, "edited"))


def told(prepared, number=0, by_pitch=False):
    game = live_game(prepared, number) if by_pitch else prepared.game(number)
    return Narrator(record_of(prepared, game))


def check_agreement(narrator):
    keeper, plays = Scorekeeper(narrator), narrator.plays
    for line in narrator.lines:
        if line.play and line.plays > 1 and not plays[line.plays - 2].play.ends_half:
            bases = {base: man for man, base in keeper.bases.items()}
            assert (keeper.outs, bases) == (line.play.before.outs, line.play.before.runners)
        keeper.hear(line)
        assert (tuple(keeper.score), keeper.outs) == (line.score, line.outs), line.text
    assert "Final" in line.text
    for side, sheet in enumerate(narrator.book.sheets):
        assert keeper.errors[side] == sheet.errors
        for man in range(len(sheet.team.players)):
            heard, kept = keeper.lines[side, man], sheet.batting[man]
            assert [heard[stat] for stat in KEPT] == [kept[stat] for stat in KEPT]


@pytest.mark.parametrize(
    ("make", "is_odd"),
    [(yankees_at_boston, False), (yankees_at_boston, True), (with_nine_judges, True)],
)
def test_text_state_and_box_score_agree(bundled, make, is_odd):
    prepared = prepare(bundled, make(bundled))
    prepared = with_rare_plays_common(prepared) if is_odd else prepared
    for number in range(GAMES // 3):
        check_agreement(told(prepared, number, by_pitch=number % 4 == 0))


def test_words_agree_with_the_pitch_and_the_ball(bundled):
    prepared, measured = prepare(bundled, yankees_at_boston(bundled)), 0
    for line in (line for number in range(4) for line in told(prepared, number, True).plays):
        text, play, ball = line.text, line.play, line.play.ball
        pitch = line.turn.pitches and line.turn.pitches[-1]
        if play.event == Event.STRIKEOUT:
            is_looking = bool(re.search(r"looking|called out|takes an? ", text))
            is_swinging = bool(re.search(r"swing|chases|fans", text))
            assert not (is_swinging if pitch.call == Call.CALLED_STRIKE else is_looking), text
            assert not ("chases" in text and pitch.in_zone)
        elif Event.SINGLE <= play.event <= Event.HOME_RUN and not ball.bunt:
            measured += 1
            assert f"({ball.exit_velocity:.0f} mph" in text
            where = text.partition("(")[0]
            assert not re.search(r"\bright\b" if ball.spray < 0 else r"\bleft\b", where), text
    assert measured > 30


def test_a_game_without_pitches_claims_none(bundled):
    prepared = prepare(bundled, yankees_at_boston(bundled))
    text = " ".join(line.text for line in told(prepared).lines)
    assert not re.search(r"mph|swinging|looking|to (left|center|right|short)", text)


def test_a_game_is_told_alike_each_time_and_in_varied_words(bundled):
    prepared = prepare(bundled, yankees_at_boston(bundled))
    first, again = ([line.text for line in told(prepared, by_pitch=True).lines] for _ in range(2))
    assert first == again
    assert len({" ".join(text.split()[1:3]) for text in first}) > 20


def test_copies_of_one_man_are_numbered_by_their_slots(bundled):
    prepared = prepare(bundled, with_nine_judges(bundled))
    plays = [line.text for line in told(prepared).lines if line.play]
    assert plays[0].startswith("Judge (1) ")
    assert any(text.startswith("Judge (9) ") for text in plays)


def test_namesakes_go_by_their_full_names(bundled):
    scenario = yankees_at_boston(bundled)
    directory = Directory.of(bundled, scenario.settings)
    away = scenario.away.with_hitter(0, directory.hitter("Willson Contreras"))
    away = away.with_hitter(1, directory.hitter("William Contreras"))
    prepared = prepare(bundled, scenario.with_side(AWAY, away))
    assert told(prepared).lines[0].text.startswith("Willson Contreras ")


def test_a_team_that_plays_itself_is_visitors_and_hosts(bundled):
    scenario = game_between(bundled.season(2024), "NYY", "NYY", Settings(2024))
    prepared = prepare(
        bundled, scenario.with_side(AWAY, scenario.away.with_lineup(spots("NYY"), ""))
    )
    assert re.search(r"Final: (Visitors|Hosts) \d+, ", told(prepared).lines[-1].text)


def test_substitutions_name_both_men(bundled):
    game = WatchedGame(prepare(bundled, yankees_at_boston(bundled)), managed=(AWAY, HOME))
    narrator = Narrator(game.record)
    while narrator.book.state.inning < 2 or 1 not in narrator.book.state.runners:
        game.finish_batter()
    state, names = narrator.book.state, narrator.names
    side, squads = state.side, game.prepared.squads

    def said(side, *choice):
        told = len(narrator.lines)
        game.choose(side, Choice(*choice))
        return narrator.lines[told].text

    batter, runner = (names.brief(side, man) for man in (state.batter, state.runners[1]))
    first, second = squads[side].hitter_names[9:11]
    assert said(side, Action.PINCH_HIT, 9).startswith(f"{first} pinch-hits for {batter}")
    assert said(side, Action.PINCH_RUN, 10, 1) == f"{second} runs for {runner} at first."
    change = said(1 - side, Action.CHANGE_PITCHER, 1)
    assert squads[1 - side].pitcher_names[1] in change
    assert names.brief(1 - side, state.pitcher) in change


def test_a_record_with_calls_and_fielders_but_no_measures_claims_none(bundled):
    record = told(prepare(bundled, yankees_at_boston(bundled)), by_pitch=True).record
    for at, entry in enumerate(record.entries):
        if isinstance(entry, Pitch):
            record.entries[at] = Pitch(entry.number, entry.balls, entry.strikes, entry.call)
        elif ball := getattr(entry, "ball", None):
            unmeasured = BattedBall(ball.trajectory, ball.fielder, ball.bunt)
            record.entries[at] = structs.replace(entry, ball=unmeasured)
    narrator = Narrator(record)
    check_agreement(narrator)
    text = " ".join(line.text for line in narrator.lines)
    assert "to center" in text and not re.search(r"mph|None|sharply|deep|  | \.", text)
