import json
import re

import pytest

from datastore.analysis.watch.game import WatchedGame
from datastore.reports.broadcast import Broadcast
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, HOME, POSITION_NAMES, SLOTS, Position
from engine.game.choices import Action, Choice
from tests.support.app import running
from tests.support.pitches import yankees_at_boston
from tui.tabs.watch.players import line_of_move


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr("datastore.analysis.watch.odds.GAMES", 100)
    monkeypatch.setattr("tui.tabs.watch.manage.MOST_GAMES", 1_000)


@pytest.fixture
def scenario(bundled):
    return yankees_at_boston(bundled, games=100)


def game_on(app):
    return app.app.tabs["watch"].broadcast


async def test_the_whole_game_is_in_view_at_80_by_24(scenario):
    async with running(scenario, "watch") as app:
        broadcast = game_on(app)
        book = broadcast.book
        while not (broadcast.book.state.runners and sum(book.count) > 1):
            broadcast.game.step()
        await app.press("0")
        live, text = broadcast.game.live, app.text
        for man in (book.state.batter, *book.state.runners.values()):
            assert broadcast.names.brief(book.state.side, man) in text
        assert re.search(rf"{live.pitch_count} (P|pitches), ", text)
        assert f"B {'●' * live.count[0]:○<3}  S {'●' * live.count[1]:○<2}" in text
        assert re.search(rf"2 +{book.turn.pitches[1].velocity:.0f} ", text)
        assert re.search(r"win \d+%", text) and "leverage" in text
        assert broadcast.plays[-1].text[:30] in text
        assert "…" not in text
        await app.press("]")
        assert re.search(r"NYY batting +Pos.*BOS batting +Pos", app.text) and "LOB: " in app.text


async def test_the_end_shows_decisions_and_the_biggest_plays_and_replays_alike(scenario):
    async with running(scenario, "watch") as app:
        await app.press("z")
        final = app.text
        assert re.search(r"Win \w.*Loss \w", final)
        assert "win 100%" in final and "moved the odds most" in final
        await app.press("R")
        assert len(game_on(app).record.entries) == 0
        await app.press("z")
        assert app.text == final
        await app.choose("#", "42")
        assert (game_on(app).game.seed, len(game_on(app).record.entries)) == (42, 0)


async def test_it_plays_by_itself_and_does_nothing_once_paused(scenario):
    async with running(scenario, "watch") as app:
        await app.press(*"++++", "space", wait=False)
        await app.until(lambda: len(game_on(app).record.entries) >= 5)
        await app.press("space")
        steps = len(game_on(app).record.entries)
        await app.pilot.pause(0.5)
        assert len(game_on(app).record.entries) == steps
        assert "paused 16" in app.text
        assert not app.app.workers
        nodes = [app.app, app.app.screen, *app.app.screen.walk_children()]
        timers = [timer for node in nodes for timer in node._timers]
        assert not [
            each
            for each in timers
            if each._task and not each._task.done() and each._active.is_set()
        ]


async def test_looking_back_holds_the_place_and_counts_what_is_new(scenario):
    async with running(scenario, "watch") as app:
        await app.press("i", "home", "i", "i")
        plays = game_on(app).plays
        new = sum(entry.half != "Top 1" for entry in plays)
        assert f"▸ {plays[0].text[:25]}" in app.text and f"{new} new" in app.text
        await app.press("enter")
        assert "Top 1st, 0 out, bases empty" in app.text
        assert re.search(r"Strikeout.*\d+\.\d%", app.text)
        await app.press("escape")
        await app.press("end")
        assert plays[-1].text[:25] in app.text and " new" not in app.text


async def test_scoring_plays_only(scenario):
    async with running(scenario, "watch", size=(200, 80)) as app:
        await app.press("z", "v")
        assert app.text.count("◆ ") == sum(entry.runs > 0 for entry in game_on(app).plays) > 0
        assert "Pitching change" not in app.text


async def test_managing_weighs_each_move_and_makes_the_one_chosen(scenario):
    async with running(scenario, "watch") as app:
        await app.choose("M", "both")
        assert "Red Sox dugout" in app.text and "1,000 games each" in app.text
        assert "Bring in" not in app.text  # the starter must face three batters
        assert "don't let him be relieved" in app.text
        assert re.search(r"Walk .*\d\d\.\d +\d\.\d +[-+]\d", app.text)
        await app.press("x")
        assert "Pinch-hit" in app.text and "too close to call" in app.text
        await app.press("x", "down", "enter")
        await app.press(".")
        assert "intentional" in app.text
        assert game_on(app).game.managed == (AWAY, HOME)


async def test_the_manager_is_asked_who_takes_the_field_after_a_pinch_hitter(scenario):
    async with running(scenario, "watch") as app:
        await app.choose("M", "yankees")
        await app.press("down", "enter")
        pinch_hitter, post = game_on(app).game.live.game.batter, scenario.away.lineup[0].position
        await app.press("i")
        assert "Who plays" in app.text and f"Plays {post}" in app.text
        await app.press("escape")
        assert "bench coach says who takes the field" in app.text
        await app.press("M", "end", "enter")
        await app.press(*post, "enter")
        await app.press(
            *game_on(app).game.prepared.squads[AWAY].hitter_names[pinch_hitter][:4], "enter"
        )
        game = game_on(app).game
        assert game.live.game.fielders(AWAY)[POSITION_NAMES.index(post)] == pinch_hitter
        assert not game.vacancies


async def test_a_double_switch_is_three_questions(bundled):
    scenario = yankees_at_boston(bundled, games=100, designated_hitter=False)
    async with running(scenario, "watch") as app:
        await app.press("i", "i")
        await app.choose("M", "red sox")
        await app.press("end", "enter", "enter")
        assert "bats in place of" in app.text
        await app.press(*"LF", "enter")
        assert "Who plays left field, batting 9th?" in app.text
        await app.press("enter")
        team = game_on(app).game.live.game.defense
        assert team.pitchers_slot != 8 and team.slots[8].position == Position.LEFT_FIELD


async def test_the_dugout_says_who_the_closer_is(scenario):
    async with running(scenario, "watch") as app:
        await app.press("i", "i")
        await app.choose("M", "both")
        assert "Bring in Kenley Jansen (R, closer)" in app.text
        moves = app.text[app.text.index("Win %") : app.text.index("Bring in Kenley")]
        await app.press(*["down"] * (moves.count("\n") - 1))
        assert re.search(r"Kenley Jansen: [\d.]+ IP [\d.]+ ERA \d+ K", app.text)


async def test_an_edit_leaves_a_game_in_progress_alone_until_the_user_agrees(scenario):
    async with running(scenario, "watch") as app:
        await app.press("i", "x")
        playing = game_on(app)
        assert "scenario has changed" not in app.text
        app.app.store.edit(scenario.with_settings(seed=7))
        await app.settle()
        assert "scenario has changed" in app.text
        await app.press("w")
        await app.press("escape")
        assert game_on(app) is playing
        await app.press("w")
        await app.press("enter")
        assert (game_on(app).game.seed, len(game_on(app).record.entries)) == (7, 0)


async def test_a_game_left_behind_is_exported_as_what_it_is(scenario, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running(scenario, "watch") as app:
        await app.press("i")
        app.app.store.edit(scenario.with_settings(seed=7))
        await app.choose("y", "play-by-play")
        assert game_on(app).plays[0].text in app.app.clipboard
        await app.choose("e", "json")
        await app.press(*"it", "enter", "s")
        assert "No results are ready" in app.text
    assert json.loads((tmp_path / "it").read_text())["seed"] == scenario.settings.seed


async def test_a_game_survives_quitting_but_not_a_guests(scenario, home):
    async with running(scenario, "watch", guest=True) as app:
        await app.press("i", ".", "q")
    assert not (home / "game.json").exists()
    async with running(scenario, "watch") as app:
        await app.press("i", ".")
        before = app.text
        await app.press("q")
    async with running(scenario, "watch") as app:
        assert app.text == before
    async with running(scenario.with_settings(seed=5), "watch") as app:
        assert "A game is in progress" in app.text


async def test_a_saved_game_that_wont_open_is_explained(scenario, home):
    home.mkdir(exist_ok=True)
    (home / "game.json").write_text("{")
    async with running(scenario, "watch") as app:
        assert "can't be resumed: it is damaged" in app.text
        await app.press("q")
    assert (home / "game.json").read_text() == "{"


async def test_the_batters_card_is_first(scenario):
    async with running(scenario, "watch") as app:
        await app.press("c")
        await app.press("enter")
        assert game_on(app).game.prepared.squads[AWAY].hitter_names[0] in app.text
        assert "Contact" in app.text


def test_a_change_in_the_field_shows_the_line_of_the_man_from_the_bench(bundled):
    prepared = prepare(bundled, yankees_at_boston(bundled))
    broadcast, squad = Broadcast(WatchedGame(prepared)), prepared.squads[HOME]
    for man in range(SLOTS, squad.bench_end):
        line = line_of_move(broadcast, HOME, Choice(Action.FIELD, man))
        assert line.plain.startswith(f"{squad.hitter_names[man]}: ") and " PA " in line.plain
