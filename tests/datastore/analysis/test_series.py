from dataclasses import replace

import numpy as np
import pytest

from datastore.analysis.series import Series, next_game, series_endings, series_odds
from datastore.analysis.watch.tomorrow import cost_tomorrow
from datastore.simulation.one_game import play_once
from datastore.simulation.pitch_level import live_game
from datastore.simulation.prepared_game import prepare
from engine.baseball import HOME
from engine.errors import BadInputError
from engine.scenario import Settings
from tests.support.command import benchcoach
from tests.support.scenarios import game_between


@pytest.fixture
def scenario(bundled):
    return game_between(bundled.season(2025), "COL", "LAD", Settings(2025, games=800))


def test_even_games_give_the_textbook_lengths():
    endings, played = series_endings(Series(), np.full(7, 0.5))
    assert [endings[4, lost] for lost in range(4)] == [1 / 16, 2 / 16, 5 / 32, 5 / 32]
    assert played == [1, 1, 1, 1, 7 / 8, 5 / 8, 5 / 16]


@pytest.mark.parametrize(("best_of", "wins"), [(2, (0, 0)), (7, (5, 0)), (7, (4, 4)), (3, (-1, 0))])
def test_an_impossible_series_is_refused(best_of, wins):
    with pytest.raises(BadInputError):
        Series(best_of, wins)


async def test_a_series_follows_the_home_pattern_whatever_the_threads(bundled, scenario):
    one, two = [await series_odds(bundled, scenario, Series(), threads=count) for count in (1, 2)]
    assert one == two
    assert [game.home for game in one.games] == ["LAD"] * 2 + ["COL"] * 3 + ["LAD"] * 2
    assert one.win > max(game.win for game in one.games) > 0.6
    assert sum(one.lengths.values()) == pytest.approx(1)


async def test_a_series_goes_on_from_any_standing(bundled, scenario):
    last, over = [
        await series_odds(bundled, scenario, Series(wins=wins)) for wins in ((3, 3), (1, 4))
    ]
    assert [(game.game, game.win) for game in last.games] == [(7, last.win)]
    assert (over.win, over.games, over.lengths[5]) == (0, [], 1)


def test_a_watched_game_tires_the_next_ones_bullpen(bundled, scenario):
    entry, first = next_game(bundled, scenario, Series())
    result = play_once(prepare(bundled, first), entry, 0)
    _, second = next_game(bundled, scenario, Series().after(result, "LAD"))
    faced = {man.id: man.counts["bf"] for man in result.away.pitchers[1:]}
    assert faced and all(
        arm.worked[0] == faced.get(arm.id, 0) for arm in second.away.pitching.relievers
    )
    assert (first.tomorrow, second.tomorrow) == (1, 0)  # a day off follows the second game


def test_going_to_the_bullpen_early_costs_tomorrow(bundled, scenario):
    prepared = prepare(bundled, next_game(bundled, scenario, Series())[1])
    live = live_game(prepared)
    early = replace(live, game=live.game.with_pitcher(1))
    assert cost_tomorrow(prepared, HOME, early) > cost_tomorrow(prepared, HOME, live) > 0
    assert cost_tomorrow(prepare(bundled, scenario), HOME, early) == 0


def test_the_command_takes_a_standing_and_a_rotation():
    document = benchcoach(
        "series",
        "LAD",
        "TOR",
        "--best-of",
        5,
        "--standing",
        "1-0",
        "--a-rotation",
        "Ohtani;Snell",
        "--games",
        80,
        "--json",
    ).json
    assert [game["starters"][0] for game in document["games"]] == [
        "Blake Snell",
        "Shohei Ohtani",
    ] * 2
    assert list(document["lengths"]) == ["3", "4", "5"] and 0 < document["win"] < 1
    assert "two different clubs" in benchcoach("series", "LAD", "Dodgers").err
