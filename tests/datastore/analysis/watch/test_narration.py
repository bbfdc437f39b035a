import os
import re
from dataclasses import replace

import pytest

from datastore.analysis.watch.narration import Narrator, narrate
from datastore.clubs.directory import Directory
from datastore.clubs.lineups import spots
from datastore.clubs.pairings import game_between
from datastore.simulation.pitch_level import live_game
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, HOME, Call, Event
from engine.game.live import Action, Choice
from engine.game.transitions import transitions_of
from engine.scenario import Settings
from tests.support.pitches import yankees_at_boston
from tests.support.scorekeeper import KEPT, Scorekeeper

GAMES = int(os.environ.get("NARRATED_GAMES", 60))


def with_nine_judges(library):
    scenario = yankees_at_boston(library)
    judge = Directory.of(library, scenario.settings).hitter("Aaron Judge")
    return scenario.with_side(AWAY, scenario.away.with_lineup((judge,) * 9, "edited"))


def with_rare_plays_common(prepared):
    """Every way that an event can turn out is as likely as any other, and runners are restless."""
    league = prepared.matchups.league
    moves = league.moves.copy()
    moves["chance"] = 1
    for start, stop in league.cells.reshape(-1, 2):
        moves["chance"][start:stop] /= max(1, stop - start)
    prepared.setup.transitions = transitions_of(
        replace(league, moves=moves, running=0.2 * (league.running > 0))
    )
    return prepared


def told_by_pitch(prepared, number):
    narrator, lines = Narrator(prepared), []
    for step in live_game(prepared, number).steps():
        if step.previous.at_bat.pitches == 0:
            lines += narrator.changes(step.previous.game, step.before.game)
        if play := step.play:
            lines += narrator.play(play, step.pitch, step.ball)
    return lines


def check_agreement(prepared, lines):
    start = prepared.game()
    keeper = Scorekeeper(Narrator(prepared), prepared.squads)
    for line in lines:
        keeper.hear(line, start)
        if line.play:
            after = line.play.after
            assert (tuple(keeper.score), keeper.outs) == (after.score, line.outs), line.text
            if keeper.outs < 3 and not after.over:
                bases = {base: man for man, base in keeper.bases.items()}
                assert (keeper.outs, bases) == (after.outs, after.runners), line.text
    assert after.over and "Final" in lines[-1].text
    for side, team in enumerate(after.state.teams):
        assert keeper.errors[side] == team.errors
        heard = [
            [keeper.lines[side, man][stat] for stat in KEPT] for man in range(len(team.batting))
        ]
        assert heard == team.batting[:, KEPT].tolist()


@pytest.mark.parametrize(
    ("make", "is_odd"),
    [(yankees_at_boston, False), (yankees_at_boston, True), (with_nine_judges, True)],
)
def test_text_state_and_box_score_agree(bundled, make, is_odd):
    prepared = prepare(bundled, make(bundled))
    prepared = with_rare_plays_common(prepared) if is_odd else prepared
    for number in range(GAMES // 3):
        is_by_pitch = number % 4 == 0
        lines = (
            told_by_pitch(prepared, number)
            if is_by_pitch
            else narrate(prepared, prepared.game(number))
        )
        check_agreement(prepared, lines)


def test_words_agree_with_the_pitch_and_the_ball(bundled):
    prepared = prepare(bundled, yankees_at_boston(bundled))
    narrator, measured = Narrator(prepared), 0
    for step in (step for number in range(4) for step in live_game(prepared, number).steps()):
        if not (play := step.play):
            continue
        text, pitch, ball = (
            narrator.play(play, step.pitch, step.ball)[0].text,
            step.pitch,
            step.ball,
        )
        if play.event == Event.STRIKEOUT:
            is_looking = bool(re.search(r"looking|called out|takes an? \d", text))
            is_swinging = bool(re.search(r"swinging|chases", text))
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
    text = " ".join(line.text for line in narrate(prepared, prepared.game()))
    assert not re.search(r"mph|swinging|looking|to (left|center|right|short)", text)


def test_a_game_is_told_alike_each_time_and_in_varied_words(bundled):
    prepared = prepare(bundled, yankees_at_boston(bundled))
    first, again = ([line.text for line in told_by_pitch(prepared, 0)] for _ in range(2))
    assert first == again
    assert len({" ".join(text.split()[1:3]) for text in first}) > 20


def test_copies_of_one_man_are_numbered_by_their_slots(bundled):
    prepared = prepare(bundled, with_nine_judges(bundled))
    plays = [line.text for line in narrate(prepared, prepared.game()) if line.play]
    assert plays[0].startswith("Judge (1) ")
    assert any(text.startswith("Judge (9) ") for text in plays)


def test_namesakes_go_by_their_full_names(bundled):
    scenario = yankees_at_boston(bundled)
    directory = Directory.of(bundled, scenario.settings)
    away = scenario.away.with_hitter(0, directory.hitter("Willson Contreras"))
    away = away.with_hitter(1, directory.hitter("William Contreras"))
    prepared = prepare(bundled, scenario.with_side(AWAY, away))
    assert narrate(prepared, prepared.game())[0].text.startswith("Willson Contreras ")


def test_a_team_that_plays_itself_is_visitors_and_hosts(bundled):
    scenario = game_between(bundled.season(2024), "NYY", "NYY", Settings(2024))
    prepared = prepare(
        bundled, scenario.with_side(AWAY, scenario.away.with_lineup(spots("NYY"), ""))
    )
    assert re.search(r"Final: (Visitors|Hosts) \d+, ", narrate(prepared, prepared.game())[-1].text)


def test_substitutions_name_both_men(bundled):
    prepared = prepare(bundled, yankees_at_boston(bundled))
    narrator = Narrator(prepared)
    game = next(play.after for play in prepared.game().plays() if 1 in play.after.runners)
    side = int(game.state.side)
    names, coming = narrator.names, prepared.squads[side].hitter_names[9]

    def told(side, choice, game=game):
        return [line.text for line in narrator.changes(game, game.choose(side, choice))]

    batter, runner = (names.hitter(game, side, man) for man in (game.batter, game.runners[1]))
    assert told(side, Choice(Action.PINCH_HIT, 9))[0].startswith(
        f"{coming} pinch-hits for {batter}"
    )
    assert told(side, Choice(Action.PINCH_RUN, 9, 1)) == [f"{coming} runs for {runner} at first."]
    later = next(play.after for play in prepared.game().plays() if play.after.state.inning == 2)
    (change,) = told(HOME, Choice(Action.CHANGE_PITCHER, 1), later)
    assert prepared.squads[HOME].pitcher_names[1] in change
    assert names.pitcher(HOME, 0) in change
