from collections import Counter
from datetime import date, timedelta

import pytest

from datastore.clubs.league import Clubs
from datastore.models.league.arrays import league_of
from datastore.simulation.prepared_game import prepare
from datastore.simulation.runner import ScheduleEntry, ScheduleRunner
from engine.baseball import AWAY, HOME
from engine.game.stats import Pit
from engine.scenario import Settings

OPENING = date(2025, 6, 1)


def runner_of(library, **settings):
    clubs = Clubs(library, Settings(2025))
    return ScheduleRunner(Settings(2025, **settings), lambda *_: clubs)


def games_of(runner, days, away="PHI", home="DET", postseason=False):
    for day in days:
        entry = ScheduleEntry(OPENING + timedelta(day), away, home, postseason=postseason)
        yield runner.scenario(entry)
        runner.note_starters(entry)


def test_starters_take_turns_and_lineups_answer_their_hands(bundled):
    games = list(games_of(runner_of(bundled), range(10)))
    starters = [game.away.pitching.starter for game in games]
    assert set(Counter(starters).values()) == {2}
    assert len({game.home.lineup for game in games}) > 2


def test_a_reliever_starts_when_no_starter_has_rested(bundled):
    *rotation, sixth = (
        game.away.pitching for game in games_of(runner_of(bundled), [0, 0, 1, 1, 2, 2])
    )
    assert sixth.starter.id in {arm.id for arm in rotation[0].relievers} - {
        arm.id for arm in sixth.relievers
    }


def test_catchers_sit_and_iron_men_do_not(bundled):
    games = list(games_of(runner_of(bundled), range(100), away="ATL", home="PHI"))
    starts = Counter(hitter.id for game in games for side in game.sides for hitter in side.lineup)
    olson, realmuto = starts["621566"], starts["592663"]
    assert olson >= 98 and 75 <= realmuto <= 88


def test_october_has_short_rotations_quick_hooks_and_no_automatic_runner(bundled):
    games = list(games_of(runner_of(bundled), [0, 1, 3, 4, 5, 7, 8], postseason=True))
    starters = [game.home.pitching.starter.id for game in games]
    assert starters[0] == "669373" and len(set(starters)) == 4 and starters[4:] == starters[:3]
    october, summer = (
        prepare(bundled, games[0].with_settings(postseason=each)) for each in (True, False)
    )
    assert (october.setup.automatic_runner, summer.setup.automatic_runner) == (False, True)
    tallies = [each.play(range(2000)) for each in (october, summer)]
    short, usual = (tally.means(tally.pitching[HOME, 0])[Pit.OUTS] for tally in tallies)
    assert 0.75 < short / usual < 0.95


def test_a_reliever_who_pitched_is_called_on_less_and_is_worse(bundled):
    runner = runner_of(bundled)
    entry = ScheduleEntry(OPENING, "PHI", "DET")
    fresh = runner.scenario(entry)
    arm = fresh.home.pitching.relievers[0]
    for days_ago in (2, 1):
        runner.note(
            OPENING - timedelta(days_ago), "DET", [(fresh.home.pitching.starter, 20), (arm, 5)]
        )
    relievers = runner.scenario(entry).home.pitching.relievers
    assert relievers[0].worked == (5, 5, 0)
    tired = fresh.with_side(HOME, fresh.home.with_pitching(relievers=relievers))
    games, woba = [], []
    for prepared in (prepare(bundled, each) for each in (fresh, tired)):
        tally = prepared.play(range(2000))
        games.append(tally.means(tally.pitching[HOME, 1])[Pit.GAMES])
        woba.append(
            prepared.chances(AWAY)[:9, 1].mean(axis=0)
            @ league_of(bundled.season(2025)).woba_weights
        )
    assert games[1] < games[0] / 2
    assert woba[1] - woba[0] == pytest.approx(0.004, abs=0.003)
