import numpy as np
import pytest

from datastore.analysis.lineup.results import exact_results, simulated_results
from datastore.analysis.pitching.results import allowed, lengths
from datastore.clubs.club import Club
from datastore.clubs.directory import Directory, stand_in
from datastore.effects.catalogue import effects_off
from datastore.files.folders import BUNDLED
from datastore.models.hook.leash import Era, era_of, pitch_counts
from datastore.pipeline.build import season_on_demand
from datastore.seasons.library import Library, MemoryLibrary
from datastore.seasons.outings import OUTINGS
from engine import pools
from engine.baseball import Event
from engine.scenario import MLB, Pitcher, Plan, Scenario, Settings
from tests.support.retrosheet import real_log

LIBRARY = Library(BUNDLED)
SETTINGS = Settings(2025, model="observed", games=1500)


def facing(starter, plan=Plan.HOOK, library=LIBRARY, settings=SETTINGS):
    if isinstance(starter, str):
        starter = Directory.of(library, settings).pitcher(starter)
    side = Club(library.season(settings.season), MLB).side()
    return Scenario(side, side.with_pitching(starter=starter, plan=plan), settings)


def lasts(starter):
    return lengths(LIBRARY, facing(starter)).hooked


def test_regular_starters_last_as_long_as_they_really_did():
    starts = LIBRARY.season(2025).table(OUTINGS).query("turn == 0").groupby("player")
    real = starts[["outs", "pitches"]].mean()[starts.size() >= 15]
    simulated = [lasts(Pitcher(player)) for player in real.index]
    for figure, tolerance in (("outs", 0.3), ("pitches", 2)):
        means = [getattr(each, figure) for each in simulated]
        assert np.mean(means) == pytest.approx(real[figure].mean(), abs=tolerance)
        assert np.corrcoef(means, real[figure])[0, 1] >= 0.85


@pytest.mark.parametrize("name", ["Tarik Skubal", "Josh Hader", "LHP"])
async def test_the_approximate_figure_is_near_the_simulated_one(name):
    scenario = facing(name).with_settings(games=100_000)
    simulated = await simulated_results(LIBRARY, scenario)
    exact = exact_results(LIBRARY, scenario)
    assert exact.approximate
    assert simulated.batting.line.runs == pytest.approx(exact.line.runs, abs=0.06)


def test_a_closer_who_starts_is_handled_as_an_opener():
    assert 2.5 < lasts("Josh Hader").outs < 7


def test_average_and_unknown_pitchers_get_a_starters_leash():
    assert 15 < lasts("RHP").outs < 17
    assert 10 < lasts(Pitcher(stand_in("New Kid", "L"))).outs < lasts("LHP").outs


def test_an_ace_goes_deeper_than_a_scrub():
    scrub, ace = (lasts(Pitcher(pools.AVERAGE_RHP, quality=steps)) for steps in (-2, 2))
    # The model gives 1.9: the slider changes his rates, but not his manager's usual pitch count.
    assert ace.outs > scrub.outs + 1.7


def test_more_stamina_earns_more_pitches():
    stronger = Pitcher(facing("Logan Webb").home.pitching.starter.id, ratings=(("stamina", 20),))
    assert lasts(stronger).pitches > lasts("Logan Webb").pitches + 3


def test_pitch_counts_go_by_outcome():
    means = pitch_counts(LIBRARY.season(2025)).mean(axis=1)
    assert means[[Event.STRIKEOUT, Event.WALK, Event.GROUND_BALL]] == pytest.approx(
        [4.9, 5.8, 3.4], abs=0.15
    )


def test_a_fixed_plan_is_simulated_beside_the_hook():
    result = lengths(LIBRARY, facing("Tarik Skubal", Plan.NINE))
    assert result.planned.outs == 27
    assert result.planned.pitches > result.hooked.pitches
    assert len(result.real) == 31


def test_average_pitching_costs_nothing_and_an_ace_saves_runs():
    average = allowed(LIBRARY, facing("MLB", Plan.NINE))
    assert (average.starter_effect, average.staff_effect) == (0, 0)
    start, game = (allowed(LIBRARY, facing("Skubal", plan)) for plan in (Plan.HOOK, Plan.NINE))
    assert game.starter_effect == pytest.approx(game.staff_effect)
    assert game.starter_effect < start.starter_effect < -0.5
    assert start.staying[0] > 0.99 > 0.1 > start.staying[-1]


def test_a_season_without_pitch_counts_gets_its_own_eras_long_starts():
    old = season_on_demand(real_log(1961), LIBRARY)
    library = MemoryLibrary({1961: old}, lambda name, _: LIBRARY.fitted(name))
    settings = Settings(1961, model="observed", effects_off=effects_off("none"))
    average, ace = (
        lengths(library, facing(name, library=library, settings=settings))
        for name in ("MLB", "Warren Spahn")
    )
    assert era_of(LIBRARY, 2025) == Era()
    assert era_of(library, 1961).wear < 0.8
    # The era is fitted so that real starters match, and they leave an out sooner than this one.
    assert average.hooked.outs == pytest.approx(average.real["outs"].mean() + 1, abs=0.5)
    assert ace.hooked.outs > average.hooked.outs + 1
    assert ace.hooked.exits.games[-1] > 0.1 * settings.games
