import json
import zlib

import pytest

from datastore.analysis.watch.game import WatchedGame
from datastore.analysis.watch.saving import resume, save
from datastore.record.scorebook import Scorebook
from datastore.scenarios.codes import decode, encode
from datastore.scenarios.saved_game import GameFile
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, HOME
from engine.game.choices import Action, Choice
from engine.scenario import Settings
from tests.support.pitches import with_rare_plays_common, yankees_at_boston
from tests.support.scenarios import game_between

# As the first release wrote it.
RELEASED = {
    "version": 1,
    "standing": "Giants 1, Yankees 0, bottom 2",
    "scenario": "bc1-ePlJRrk5Gy1qRm5RA6moRuN1NPkiinpou2goF-6jKWC0rTRq2GhjFdZY9Rl0jdVgt9EGKKwBWrXj81"
    "IDsRX72ue8dJ2wRHPV18WLeG7MmbK97mTUogkpi5Oalh0wm7NFdIqZwvLbP5e9Tzmy22rOoeTF99XnHmOe83LbAmvRhtW"
    "vFheFHG3MWLSNc4mi0YLyCwDf6pmD",
    "steps": 85,
    "interventions": [
        {"type": "handover", "step": 80, "sides": [0]},
        {
            "type": "command",
            "step": 80,
            "side": 0,
            "choice": {"action": "change pitcher", "player": 1, "base": 0},
        },
    ],
    "checksum": 1530604927,
}


@pytest.fixture
def path(home):
    home.mkdir(exist_ok=True)
    return home / "game.json"


@pytest.fixture
def managed(bundled):
    """In the middle of a count, after the user has changed the home side's pitcher."""
    game = WatchedGame(prepare(bundled, yankees_at_boston(bundled)))
    game.finish_half()
    game.hand_over((HOME,))
    game.finish_half()
    game.choose(HOME, Choice(Action.CHANGE_PITCHER, 2))
    while game.live.at_bat.pitches < 2:
        game.step()
    return game


def resumed(library):
    game, trouble = resume(GameFile(), library)
    assert not trouble
    return game


def edit(path, change):
    saved = json.loads(path.read_text())
    change(saved)
    path.write_text(json.dumps(saved))


def entries(saved, kind):
    return [each for each in saved["record"]["entries"] if each["type"] == kind]


def test_a_managed_game_resumes_where_it_stood_and_goes_on_alike(bundled, managed):
    save(GameFile(), managed)
    assert GameFile().scenario(bundled) == managed.prepared.scenario
    game = resumed(bundled)
    assert (game.managed, game.live.count, game.record) == (
        (HOME,),
        managed.live.count,
        managed.record,
    )
    assert game.leverages == managed.leverages
    for each in (managed, game):
        each.finish()
    assert game.record == managed.record


@pytest.mark.parametrize("year", [2021, 2024])
def test_a_game_resumes_at_any_point_under_another_model(bundled, year):
    """The rare plays would never come of simulating it again."""
    scenario = game_between(bundled.season(year), "ATL", "PHI", Settings(year, seed=2))
    played = WatchedGame(with_rare_plays_common(prepare(bundled, scenario)))
    while True:
        for _ in range(37):
            if played.live.step().after.over:
                return
            played.step()
        save(GameFile(), played)
        game = resumed(bundled)
        assert game.record == played.record
        assert game.live.count == played.live.count
        for part in ("batting", "pitching", "slots", "line_score", "outing"):
            ours, theirs = (each.live.game.state.teams[part] for each in (game, played))
            named = [name for name in ours.dtype.names or () if name != "places_reached"]
            assert (ours[named] == theirs[named] if named else ours == theirs).all(), part
        game.finish()
        assert Scorebook.of(game.record).state.score == game.live.game.score


def test_a_reliever_who_has_since_left_the_bullpen_stays_on_the_mound(bundled, managed, path):
    save(GameFile(), managed)
    pitcher = Scorebook.of(managed.record).sheets[HOME].pitcher
    stranger = managed.prepared.squads[AWAY].relievers[0].id
    edit(path, lambda saved: saved["record"]["teams"][HOME]["players"][pitcher].update(id=stranger))
    game = resumed(bundled)
    assert (
        game.prepared.squads[HOME].pitchers[game.live.game.state.teams[HOME].pitcher].id == stranger
    )
    assert game.prepared.scenario == managed.prepared.scenario


def test_a_finished_game_leaves_no_file(bundled, managed):
    save(file := GameFile(), managed)
    managed.finish()
    save(file, managed)
    assert resumed(bundled) is None


def test_two_apps_on_one_folder_keep_a_file_each(bundled, managed, home):
    other = WatchedGame(managed.prepared)
    apps = [(GameFile(), managed), (GameFile(), other)]
    for file, game in 4 * apps:
        game.step()
        save(file, game)
    assert resumed(bundled).record == other.record
    (aside,) = home.glob("game *.json")
    aside.replace(home / "game.json")
    assert resumed(bundled).record == managed.record


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda saved: saved.update(version=3), "newer benchcoach"),
        (lambda saved: saved.update(managed=[2]), "damaged"),
        (lambda saved: saved["record"]["entries"].remove(entries(saved, "play")[1]), "damaged"),
        (lambda saved: entries(saved, "substitution")[0].update(player=999), "damaged"),
        (lambda saved: entries(saved, "pitch")[-1].update(balls=-9), "damaged"),
        (lambda saved: saved["record"]["teams"][0]["lineup"].clear(), "damaged"),
        (
            lambda saved: saved.update(
                scenario=encode(decode(saved["scenario"]).with_settings(season=1999))
            ),
            "1999",
        ),
    ],
)
def test_a_game_that_cant_be_resumed_says_why_and_is_kept(bundled, managed, path, change, reason):
    save(GameFile(), managed)
    edit(path, change)
    content = path.read_text()
    game, trouble = resume(file := GameFile(), bundled)
    assert game is None and "can't be resumed" in trouble and reason in trouble
    save(file, WatchedGame(managed.prepared))
    assert path.read_text() == content
    save(file, managed)
    assert [each.read_text() for each in path.parent.glob("game *.json")] == [content]


def test_a_released_file_resumes_with_its_teams_and_seed(bundled, path):
    path.write_text(json.dumps(RELEASED))
    game, _ = resume(GameFile(), bundled)
    assert game.prepared.scenario == decode(RELEASED["scenario"])
    assert game.is_in_progress and game.managed == (AWAY,)


def test_a_version_1_file_that_replays_the_same_is_upgraded_without_a_word(bundled, path):
    game, checksum = WatchedGame(prepare(bundled, decode(RELEASED["scenario"]))), 0
    for _ in range(40):
        step, squads = game.step(), game.prepared.squads
        facts = [*step.after.count]
        if play := step.play:
            side = play.before.state.side
            facts += [squads[side].hitters[play.before.batter].id]
            facts += [squads[1 - side].pitchers[play.before.pitcher].id]
            facts += [play.event.name, *play.move.ends]
        checksum = zlib.crc32(" ".join(map(str, facts)).encode(), checksum)
    path.write_text(json.dumps(RELEASED | {"steps": 40, "interventions": [], "checksum": checksum}))
    again, trouble = resume(file := GameFile(), bundled)
    assert (again.record, trouble) == (game.record, "")
    save(file, again)
    assert json.loads(path.read_text())["version"] == 2
    assert not list(path.parent.glob("game *.json"))


@pytest.mark.parametrize("steps", [30, 10**9])
def test_a_version_1_file_that_now_differs_keeps_the_moves_that_apply(bundled, path, steps):
    def command(action, player):
        choice = {"action": action, "player": player, "base": 0}
        return {"type": "command", "step": 0, "side": AWAY, "choice": choice}

    moves = [{"type": "handover", "step": 0, "sides": [AWAY]}]
    moves += [command("change pitcher", 1), command("pinch-hit", 9)]
    path.write_text(content := json.dumps(RELEASED | {"steps": steps, "interventions": moves}))
    game, trouble = resume(file := GameFile(), bundled)
    assert RELEASED["standing"] in trouble and "plays out differently" in trouble
    assert game.is_in_progress and game.record.entries[0].player == 9
    save(file, game)
    assert [each.read_text() for each in path.parent.glob("game *.json")] == [content]
