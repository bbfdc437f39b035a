import asyncio
from dataclasses import replace
from datetime import date
from functools import cache

import numpy as np
import pandas as pd
import pytest

from datastore.analysis.backtest.games import debuts_in, lineup_cards, scenarios_of
from datastore.analysis.backtest.market import Market
from datastore.analysis.backtest.past import Past
from datastore.analysis.backtest.plate_appearances import model_chances, plate_appearances_of
from datastore.analysis.backtest.scores import Score, calibration
from datastore.analysis.backtest.trial import Backtest
from datastore.analysis.prices.lines import LinesFile
from datastore.files.folders import BUNDLED
from datastore.gamelog.log import PER_GAME
from datastore.models.rates.catalogue import BUILT_IN
from datastore.models.rates.projected.fit import PROJECTION_FIT
from datastore.pipeline.build import season_on_demand
from datastore.reports.backtest import BacktestReport
from datastore.seasons.games import GAMES
from datastore.seasons.library import Library, MemoryLibrary
from datastore.seasons.outings import OUTINGS
from engine.baseball import Event
from engine.errors import BadInputError
from engine.scenario import Settings
from tests.support.command import benchcoach
from tests.support.retrosheet import invented_season

# Two games a day from April 1.
LOG, OTHER_LUCK = (invented_season(2026, 60, seed) for seed in (0, 1))
SPLIT, NEXT_WEEK = date(2026, 4, 22), date(2026, 4, 29)
SETTINGS = Settings(2026, games=50)
LAST_YEAR = Library(BUNDLED).season(2025)


class Stored(MemoryLibrary):
    """A user's library: one log, last year's tables, and models that must not be touched."""

    def __init__(self, log):
        seasons = {2025: LAST_YEAR, 2026: season_on_demand(log, Library(BUNDLED))}
        super().__init__(seasons, lambda name, _: pytest.fail(f"the stored {name} was used"))
        self.log = lambda year: log

    def has_log(self, year):
        return year == 2026


def played_otherwise(day):
    """The season with other games from that day on: other plays, scores and substitutes."""
    games = LOG.games.loc[LOG.games["date"] >= pd.Timestamp(day), "game"]
    before, after = LOG.before(day), OTHER_LUCK.only(games)
    joined = {
        name: pd.concat([getattr(before, name), getattr(after, name)], ignore_index=True)
        for name in PER_GAME
    }
    return replace(LOG, **joined)


@cache
def trial(log, models=("projected",), rolling=False, threads=1):
    backtest = Backtest(Stored(log), SETTINGS, models, SPLIT)
    return asyncio.run(backtest.run(rolling=rolling, threads=threads))


def test_altering_the_later_games_changes_no_prediction_made_before_them():
    real, altered = (trial(log, tuple(BUILT_IN)) for log in (LOG, played_otherwise(SPLIT)))
    assert real.games[0].game == altered.games[0].game and real.games != altered.games
    for model in ("league", *BUILT_IN):
        assert list(real.home_chances[model][:2]) == list(altered.home_chances[model][:2])


def test_altering_later_outcomes_changes_no_prediction_at_all():
    later = ~LOG.plays["game"].isin(LOG.before(SPLIT).games["game"])
    strikeouts = later & (LOG.plays["event"] == Event.STRIKEOUT)
    slugfest = replace(
        LOG, plays=LOG.plays.assign(event=LOG.plays["event"].mask(strikeouts, Event.HOME_RUN))
    )
    real, altered = trial(LOG, tuple(BUILT_IN)), trial(slugfest)
    assert np.array_equal(real.home_chances["projected"], altered.home_chances["projected"])
    same = (LOG.plays["event"] != Event.STRIKEOUT)[later & (LOG.plays["event"] <= Event.POPUP)]
    chances = [each.outcome_chances["projected"] for each in (real, altered)]
    assert np.array_equal(chances[0][same], chances[1][same])
    assert altered.score("projected").pa_log_loss > real.score("projected").pa_log_loss


@pytest.mark.parametrize("model", BUILT_IN)
def test_plate_appearances_depend_on_earlier_games_alone(model):
    plays, settings = plate_appearances_of(LOG)[:150], replace(SETTINGS, model=model)
    real, later, earlier = (model_chances(past, settings, plays) for past in pasts())
    assert np.array_equal(real, later) and not np.allclose(real, earlier)


@cache
def pasts():
    logs = (LOG, played_otherwise(SPLIT), played_otherwise(date(2026, 4, 20)))
    return [Past(Stored(log), log, SPLIT) for log in logs]


def test_later_seasons_are_left_out(bundled):
    log = invented_season(2023, 20)
    assert Past(bundled, log, date(2023, 4, 8)).library.years() == [2021, 2022, 2023]


def test_a_man_not_yet_seen_plays_by_his_last_season_or_as_a_stand_in():
    first_day = Past(Stored(LOG), LOG, date(2026, 4, 2))
    assert first_day.hitter("592450").season == 2025
    second_starter = LOG.plays.groupby("game", sort=False)["pitcher"].first().iloc[2]
    assert first_day.pitcher(second_starter).id.startswith("stand-in:L")


def test_rolling_refits_after_a_week_and_threads_change_nothing():
    once, weekly = trial(LOG, tuple(BUILT_IN)), trial(LOG, rolling=True, threads=2)
    first_week = np.array([game.date < NEXT_WEEK for game in once.games])
    same = once.home_chances["projected"] == weekly.home_chances["projected"]
    assert same[first_week].all() and not same[~first_week].all()
    assert weekly.plate_appearances == once.plate_appearances


def test_fits_are_kept_from_week_to_week_until_the_games_have_doubled():
    first = Past(Stored(LOG), LOG, date(2026, 4, 11))
    kept, anew = (Past(Stored(LOG), LOG, date(2026, 4, day), first.slow) for day in (18, 25))
    fits = [past.library.fitted(PROJECTION_FIT) for past in (first, kept, anew)]
    assert fits[0] is fits[1] and fits[0] != fits[2]
    assert len(kept.season.table(GAMES)) == 34


def test_relievers_come_with_the_work_of_the_days_before_and_not_of_that_day():
    past, stored = pasts()[0], Stored(LOG)
    game = Backtest(stored, SETTINGS, ["projected"], SPLIT).games[6]
    cards = lineup_cards(past, stored.season(2026), debuts_in(LOG))
    arms = scenarios_of(past, cards, [game], SETTINGS)[0].home.pitching.relievers
    outings = cards.table(OUTINGS)
    ago = (pd.Timestamp(game.date) - outings["date"]).dt.days
    assert any(any(arm.worked) for arm in arms)
    for arm in arms:
        his = outings["batters"] * (outings["player"] == arm.id)
        assert arm.worked == tuple(his[ago == days].sum() for days in (1, 2, 3))


def test_the_report_has_every_model_and_game():
    report = BacktestReport([trial(LOG, tuple(BUILT_IN))])
    document = report.document()
    assert document["games"] == len(report.predictions().rows) == 18
    assert list(document["models"]) == ["league", *BUILT_IN]
    assert 1.8 < document["models"]["projected"]["pa_log_loss"] < 2.3
    (calibration,) = (table for table in report.tables() if "calibration" in table.name)
    assert sum(row[1] for row in calibration.rows) == 18


def test_scores_and_their_errors():
    score = Score.of(np.array([0.5, 0.125]), np.array([0.8, 0.6]), np.array([True, False]))
    assert (score.pa_log_loss, score.pa_log_loss_se) == pytest.approx(
        np.log(2) * np.array([2, 0.5**0.5])
    )
    assert (score.game_log_loss, score.game_brier) == pytest.approx((-np.log(0.32) / 2, 0.2))
    assert Score.mean([score] * 4).game_brier_se == pytest.approx(score.game_brier_se / 2)


def test_calibration_groups_games_by_the_home_teams_chance():
    low, high = calibration(np.array([0.41, 0.43, 0.9]), np.array([True, False, True]))
    assert (low.low, low.games, low.predicted, low.actual) == pytest.approx((0.4, 2, 0.42, 0.5))
    assert (high.high, high.games, high.actual) == (1, 1, 1)


@pytest.mark.parametrize(
    ("split", "message"),
    [(date(2026, 6, 26), "earlier --split"), (date(2026, 4, 1), "later --split")],
)
def test_a_split_with_nothing_on_one_side_is_refused(split, message):
    with pytest.raises(BadInputError, match=message):
        Backtest(Stored(LOG), SETTINGS, ["projected"], split)


def test_it_says_what_it_fits_on():
    notices = " ".join(Backtest(Stored(LOG), SETTINGS, ["projected"], SPLIT).notices())
    assert "tables of 2025" in notices and "benchcoach sync 2025" in notices


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--split", "2023-06-26"], "benchcoach sync 2023"),
        (["--season", "2024", "--split", "2023-06-26"], "no day"),
        (["--model", "zips"], "no model"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, message):
    ran = benchcoach("backtest", *arguments)
    assert ran.code == 2 and message in ran.err


def market_of(folder, rows):
    (folder / "lines.csv").write_text("\n".join(["date,game,home_win,total", *rows]))
    library, lines = Stored(LOG), LinesFile(folder / "lines.csv")
    return Market.of(library, lines, [Backtest(library, SETTINGS, ["projected"], SPLIT)]), lines


def test_the_market_is_scored_on_the_games_that_it_has_lines_for(tmp_path):
    done = trial(LOG)
    rows = [f"{g.date},{g.game},{chance},8.5" for g in done.games[2:] for chance in (0.5, 0.6, 0.9)]
    market, lines = market_of(tmp_path, ["2019-07-04,X,0.5,", f"{SPLIT},Y,0.5,", *rows])
    (notice,) = lines.notices()
    assert "line 3: there is no game Y" in notice
    report = BacktestReport([done], market)
    score, ours, won = report.document()["market"], done.home_chances["projected"], done.home_won
    gaps = ((ours - won) ** 2 - (0.6 - won) ** 2)[2:]
    assert [score[name] for name in ("games", "brier", "gap", "gap_se")] == pytest.approx(
        [len(gaps), np.mean((0.6 - won[2:]) ** 2), gaps.mean(), gaps.std() / len(gaps) ** 0.5]
    )
    assert score["distance"] == pytest.approx(np.sqrt(np.mean((ours[2:] - 0.6) ** 2)))
    assert (score["totals"].games, score["totals"].brier) == (len(gaps), 0.25)
    assert [row[0] for row in report.tables()[-1].rows] == ["Winners", "Over the total"]


def test_a_market_without_any_predicted_game_is_refused_before_the_work(tmp_path):
    with pytest.raises(BadInputError, match="no moneyline for the games from 2026-04-22"):
        market_of(tmp_path, ["2019-07-04,X,0.5,"])


def test_props_are_settled_by_the_log_and_predicted_at_baseballs_usual_rates():
    done = trial(LOG)
    scores = {prop: score for prop, (score, _) in BacktestReport([done]).props().items()}
    plays = LOG.plays[LOG.plays["game"].isin([game.game for game in done.games])]
    first = plays[plays["inning"] == 1].groupby("game")["runs"].sum()
    assert scores["Scoreless first"].actual == pytest.approx((first == 0).mean())
    homers = plays[plays["event"] == Event.HOME_RUN].rename(columns={"batter": "player"})
    by_starters = homers.merge(LOG.starters, on=["game", "player"])
    assert done.props.cases("Hitter homers").happened.sum() == len(
        by_starters.drop_duplicates(["game", "player"])
    )
    assert scores["Hitter homers"].predicted < 0.3 < scores["Hitter gets a hit"].predicted < 0.9
