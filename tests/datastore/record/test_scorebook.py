import msgspec
import pytest

from datastore.record.game import GameRecord
from datastore.record.scorebook import Scorebook
from datastore.simulation.pitch_level import live_game
from datastore.simulation.prepared_game import prepare
from datastore.simulation.recording import Recorder, record_of
from engine.game.stats import Bat, Pit
from engine.scenario import Settings
from tests.support.pitches import with_rare_plays_common
from tests.support.scenarios import game_between

PITCHING = [*map(Pit, range(Pit.BATTERS, Pit.INHERITED)), Pit.OUTS, Pit.PITCHES]


@pytest.fixture(params=[2021, 2024])
def prepared(bundled, request):
    scenario = game_between(bundled.season(request.param), "ATL", "PHI", Settings(request.param))
    return with_rare_plays_common(prepare(bundled, scenario))


def test_it_keeps_the_same_score_as_the_engine(prepared):
    for number in range(12):
        start = live_game(prepared, number) if number % 3 == 0 else prepared.game(number)
        book, end = Scorebook.of(record_of(prepared, start)), start.finished()
        pitchers = Recorder(prepared).pitchers
        for side, team in enumerate(getattr(end, "game", end).state.teams):
            sheet = book.sheets[side]
            assert list(map(sheet.total, Bat)) == team.batting.sum(axis=0).tolist()
            assert sheet.line_score == team.line_score[: len(sheet.line_score)].tolist()
            for index, player in enumerate(pitchers[side]):
                line = [sheet.pitching[player][stat] for stat in PITCHING]
                assert line == team.pitching[index, PITCHING].tolist()


def test_it_knows_each_state_and_count_before_it_is_told(prepared):
    for number in range(3):
        book = Scorebook(record := record_of(prepared, live_game(prepared, number)))
        for entry in record.entries:
            assert book.state == getattr(entry, "before", book.state)
            if hasattr(entry, "call"):
                assert book.count == (entry.balls, entry.strikes)
            book.read(entry)
        assert book.is_over


def test_a_record_comes_back_whole_from_json(prepared):
    record = record_of(prepared, live_game(prepared))
    assert msgspec.json.decode(msgspec.json.encode(record), type=GameRecord) == record
