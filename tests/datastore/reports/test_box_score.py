import csv
import io

import pytest

from datastore.record.entries import Advance, BattedBall, Charge, Play, Substitution
from datastore.record.game import GameRecord, Participant, Starter, TeamRecord
from datastore.reports.box_notes import box_notes
from datastore.reports.box_score import batters, box_document, pitchers
from datastore.reports.narration.narrator import Narrator
from engine.baseball import AWAY, HOME, Base, Event, Position, Trajectory

OUT, FIRST, SECOND, THIRD = Base.OUT, Base.FIRST, Base.SECOND, Base.THIRD
# By position, from the pitcher; then the bench and a reliever.
VISITORS = "Abel Baker Cole Dunn Ely Fox Gray Hill Irvin Judd King Lane"
HOSTS = "Moss Nash Orr Page Quinn Ray Shaw Tate Upton Vance Ward Young"
BENCH, RELIEVER = 9, 11


class Script:
    """A record written by hand, of a game without a DH in which the pitchers lead off."""

    def __init__(self):
        def team(code, names):
            men = [Participant(name, f"Al {name}", name) for name in names.split()]
            lineup = tuple(Starter(at, Position(at + 1)) for at in range(9))
            return TeamRecord(code, code.title(), men, lineup, pitcher=0)

        self.narrator = Narrator(GameRecord(1961, (team("REDS", VISITORS), team("CUBS", HOSTS))))

    @property
    def book(self):
        return self.narrator.book

    def add(self, entry):
        self.narrator.record.entries.append(entry)
        return self.narrator.lines[-1].text

    def play(self, event, batter=Base.NOBODY, runners=None, **facts):
        state = self.book.state
        ends = {base: base for base in sorted(state.runners, reverse=True)} | (runners or {})
        return self.add(
            Play(state, event, batter, tuple(map(Advance, ends, ends.values())), **facts)
        )

    def outs(self, count):
        return [self.play(Event.STRIKEOUT, OUT) for _ in range(count)]


@pytest.fixture
def game():
    return Script()


def test_the_notes_name_who_did_what(game):
    told = game.play(Event.GROUND_BALL, FIRST, errors=(Position.SHORTSTOP,), reached_on_error=True)
    assert told == "Abel hits a grounder and reaches on an error by Ray."
    game.play(Event.WILD_PITCH, runners={FIRST: SECOND})
    game.play(Event.BALK, runners={SECOND: THIRD})
    game.play(Event.HIT_BY_PITCH, FIRST)
    told = game.play(Event.PASSED_BALL, runners={FIRST: SECOND}, errors=(Position.CATCHER,))
    assert told.startswith("Passed ball by Nash.") and "an error by Nash" in told
    game.add(Substitution(HOME, RELIEVER, 0, Position.PITCHER))
    game.play(Event.LINE_DRIVE, OUT, {SECOND: OUT}, double_play=True)
    game.outs(1)
    assert box_notes(game.book) == {
        "E": "Ray, Nash",
        "DP": "Cubs 1",
        "LOB": "Reds 1, Cubs 0",
        "HBP": "Baker (by Moss)",
        "WP": "Moss",
        "Balk": "Moss",
        "PB": "Nash",
        "Note": "Moss pitched to 2 batters in the first",
    }
    assert [row[-1] for row in pitchers(game.book, HOME).rows] == [2, 2]


def test_substitutes_follow_in_order_with_every_position_played(game):
    game.add(Substitution(AWAY, BENCH + 1, 0, Position.PINCH_HITTER))
    game.play(Event.SINGLE, FIRST)
    game.add(Substitution(AWAY, BENCH, 0, Position.PINCH_RUNNER))
    game.outs(3)
    changes = {
        (RELIEVER, 6, Position.PITCHER): "and bats seventh on a double switch.",
        (BENCH, 0, Position.CENTER_FIELD): "Judd stays in the game in center field.",
        (7, 7, Position.LEFT_FIELD): "Hill moves to left field.",
        (BENCH + 1, 2, Position.FIRST_BASE): "Al King replaces Cole at first base.",
    }
    for change, words in changes.items():
        assert game.add(Substitution(AWAY, *change)).endswith(words)
    rows = [tuple(row[:2]) for row in batters(game.book, AWAY, brief=True).rows]
    assert rows[:3] == [("Abel", "P"), (" King", "PH-1B"), (" Judd", "PR-CF")]
    assert rows[9:12] == [("Gray", "LF"), (" Lane", "P"), ("Hill", "CF-LF")]


def test_a_batter_who_is_out_after_an_error_did_reach_first(game):
    told = game.play(Event.GROUND_BALL, OUT, errors=(Position.SHORTSTOP,), reached_on_error=True)
    assert told.endswith("on an error by Ray, but is thrown out trying for second.")


def test_a_double_is_never_to_an_infielder(game):
    ball = BattedBall(Trajectory.GROUND_BALL, Position.SHORTSTOP, False, 95, 2, -25, 60)
    assert " to left " in game.play(Event.DOUBLE, SECOND, ball=ball)


def test_a_remark_on_a_batters_day_names_him(game):
    for _ in range(3 * 9):
        game.play(Event.HOME_RUN, Base.HOME, rbi=1, charges=(Charge(0, 1, 1),))
    assert "Abel is 4 for 4." in game.play(Event.SINGLE, FIRST)


def test_a_phrase_comes_again_only_after_the_others(game):
    phrases = [text.split(maxsplit=1)[1].partition(" by ")[0] for text in game.outs(4)]
    assert len(set(phrases)) == 4


def test_exports_keep_outs_under_ip_and_add_columns_that_say_what_they_hold(game):
    game.outs(8)
    (exported,) = csv.DictReader(io.StringIO(pitchers(game.book, HOME).as_csv()))
    assert (exported["IP"], exported["Outs"], exported["Innings"]) == ("5", "5", "1.667")
    (line,) = box_document(game.book)["box_home_pitching"]
    assert (line["IP"], line["Outs"], line["Innings"]) == (5, 5, 1.667)


def test_a_second_error_on_one_play_is_told_as_another(game):
    errors = Position.SHORTSTOP, Position.SHORTSTOP
    told = game.play(Event.GROUND_BALL, SECOND, errors=errors, reached_on_error=True)
    assert told.count(" an error by Ray") == told.count(" another error by Ray") == 1
