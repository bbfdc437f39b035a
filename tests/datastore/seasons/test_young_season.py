from dataclasses import replace

import pytest

from datastore.pipeline.build import season_on_demand
from datastore.seasons.counts import league_rates
from engine.baseball import Event
from engine.stats.log5 import OVERALL
from tests.support.retrosheet import invented_season


def test_opening_days_slugfest_barely_moves_the_leagues_rates(bundled):
    log = invented_season(2026, games=2)
    events = log.plays["event"].replace(Event.STRIKEOUT, Event.HOME_RUN)
    young = season_on_demand(replace(log, plays=log.plays.assign(event=events)), bundled)
    usual, rates = (league_rates(each)[OVERALL] for each in (bundled.season(2025), young))
    assert rates == pytest.approx(usual, abs=0.01)
    assert rates[Event.HOME_RUN] > usual[Event.HOME_RUN]
    assert young.summary.borrowed["league_outcomes"] == 2025
