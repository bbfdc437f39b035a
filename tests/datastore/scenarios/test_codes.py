import textwrap

import pytest

from datastore.effects import catalogue
from datastore.scenarios.codes import decode, encode
from datastore.scenarios.opening import open_code
from engine.errors import BadInputError
from engine.scenario import Hitter
from tests.support.scenarios import elaborate_scenario, plain_scenario

SHARED_LONG_AGO = (
    "bc1-ePlJRrk5Gy1qRouaUcNG0-_wLetH08NoeTZq2Gh5BivPfMgsz8B9QeqUZ8BGmAlSeebiGgIqz4ZC6xPeASah8amH"
    "p_lZtePzUgOxFfva57x0XcRzY8ISzVVfF8-Zsr3uZNSiCSmLk5qWHTCbs0V0ipnCsoRZC0KOrtgsuuqr2sJPWvNOqSyx"
    "n7n02eRl-6bPzDNd2j5jpfOmiVVlK1dfAADSQpcR"
)


@pytest.mark.parametrize("make", [plain_scenario, elaborate_scenario])
def test_a_code_stands_for_the_whole_scenario_even_when_wrapped(bundled, make):
    code = encode(make(bundled))
    assert decode(code) == decode(" " + textwrap.fill(code, 40)) == make(bundled)


def test_the_code_of_two_full_teams_fits_a_short_post(bundled):
    assert len(encode(plain_scenario(bundled))) < 240


def test_a_code_of_the_first_version_still_opens(bundled):
    scenario = open_code(bundled, SHARED_LONG_AGO)
    assert scenario.away.lineup[1] == Hitter("592450", position="RF")
    assert (scenario.home.team, scenario.home.pitching.starter.season) == ("DET", 2024)


def test_a_code_cut_short_or_mistyped_is_never_another_scenario():
    for place in range(len(SHARED_LONG_AGO) - 1):
        start, end = SHARED_LONG_AGO[:place], SHARED_LONG_AGO[place + 1 :]
        for damaged in (start, start + end, start + "é" + end):
            with pytest.raises(BadInputError, match="code"):
                decode(damaged)


def test_a_newer_code_says_to_upgrade():
    with pytest.raises(BadInputError, match="upgrade"):
        decode(SHARED_LONG_AGO.replace("bc1", "bc99"))


def test_a_code_names_what_is_not_at_hand(bundled):
    scenario = plain_scenario(bundled)
    with pytest.raises(BadInputError, match="no season 1998"):
        open_code(bundled, encode(scenario.with_settings(season=1998)))
    with pytest.raises(BadInputError, match="no player '12' in 2025"):
        open_code(
            bundled, encode(scenario.with_offense(scenario.away.with_hitter(0, Hitter("12"))))
        )


def test_a_released_code_with_all_eight_effects_has_later_ones_on_too(monkeypatch):
    monkeypatch.setattr(catalogue, "EFFECT_NAMES", (*catalogue.EFFECT_NAMES, "later"))
    assert decode(SHARED_LONG_AGO).settings.effects_off == set()
