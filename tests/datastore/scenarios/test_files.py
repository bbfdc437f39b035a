from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from datastore.clubs.directory import Directory
from datastore.effects import catalogue
from datastore.effects.catalogue import effects_off
from datastore.scenarios.reading import from_toml, read_scenario
from datastore.scenarios.writing import to_toml
from engine.errors import BadInputError
from engine.scenario import Plan
from tests.support.scenarios import elaborate_scenario, plain_scenario

TYPED = """
[settings]
season = 2025
model = "observed"
effects = "none"
park = "coors"

[away]
team = "Yankees"
lineup = ["judge", "Acuna Jr.", "NYY:3", 660271, "Juan Soto@2023", "raleigh", "witt", "devers",
          { name = "Ben Rice", position = "c" }]

[home]
team = "det"
starter = "skenes"
plan = "nine"
"""


def names(library, scenario):
    return [Directory.of(library, scenario.settings).name(each) for each in scenario.away.lineup]


@pytest.mark.parametrize("make", [plain_scenario, elaborate_scenario])
def test_a_scenario_comes_back_from_its_file_unchanged(bundled, make):
    assert from_toml(bundled, to_toml(bundled, make(bundled))) == make(bundled)


def test_names_typed_without_ids_are_found_and_the_rest_is_filled_in(bundled):
    scenario = from_toml(bundled, TYPED)
    assert names(bundled, scenario)[:5] == [
        "Aaron Judge", "Ronald Acuña Jr.", "Yankees #3", "Shohei Ohtani", "Juan Soto 2023",
    ]  # fmt: skip
    assert [scenario.away.lineup[slot].position for slot in (0, 8)] == ["RF", "C"]
    assert scenario.home.origin == "likely lineup vs LHP"
    assert (scenario.home.team, scenario.home.pitching.plan) == ("DET", Plan.NINE)
    assert (scenario.settings.park, scenario.settings.effects_off) == ("DEN02", effects_off("none"))


@pytest.mark.parametrize(
    "content",
    [
        TYPED.replace("\n", "\r\n").encode("utf-8-sig"),
        TYPED.upper().encode(),
        TYPED.replace("2025", '"2025"').encode(),
    ],
    ids=["windows", "capitals", "quoted number"],
)
def test_a_file_as_people_save_it_reads_the_same(bundled, tmp_path, content):
    (tmp_path / "typed.toml").write_bytes(content)
    assert read_scenario(bundled, tmp_path / "typed.toml") == from_toml(bundled, TYPED)


def test_a_name_typed_over_another_wins_over_the_id_left_behind(bundled):
    text = to_toml(bundled, plain_scenario(bundled))
    edited = names(bundled, from_toml(bundled, text.replace("Aaron Judge", "Juan Soto")))
    assert "Juan Soto" in edited
    assert "Aaron Judge" not in edited
    with pytest.raises(BadInputError, match="did you mean Juan Soto"):
        from_toml(bundled, text.replace("Aaron Judge", "Juan Stoo"))


def test_the_id_holds_where_only_the_first_name_is_spelled_otherwise(bundled):
    text = to_toml(bundled, plain_scenario(bundled))
    assert from_toml(bundled, text.replace("Ben Rice", "Benjamin Rice")) == plain_scenario(bundled)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("season = 2025", "season = 1998", "no season 1998 at hand"),
        ("@2023", "@1998", "no season 1998 at hand"),
        ('"judge"', '"Babe Ruth"', "no hitter 'Babe Ruth' in 2025"),
        ('"judge", ', "", "needs 9 hitters, not 8"),
        ("starter", "startr", "no key `startr` in home"),
        ('"det"', "“det”", "line 14.* in .*“det”"),
        ('"det"', '"det"\nbench = ["Keith", 1.5]', r"home.bench\[2] takes"),
        (
            '"det"',
            '"det"\nrelievers = [{ name = "Vest", role = "ace" }]',
            "'ace'; use closer, setup",
        ),
        ('"nine"', '"eight"', "home.plan can't be 'eight'; use nine, average"),
        ('"observed"', '"psychic"', "no model 'psychic'"),
        ("[settings]", "version = 99\n[settings]", "newer benchcoach"),
        ('"det"', "det", "not valid TOML.*line 14"),
        ('plan = "nine"', 'plan = "nine"\nPlan = "hook"', "plan is given twice"),
        ("[home]", "#" * 300_000, "at most 200,000 bytes"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_file_is_refused_by_name_and_cause(bundled, tmp_path, old, new, message):
    (tmp_path / "mine.toml").write_text(TYPED.replace(old, new))
    with pytest.raises(BadInputError, match=f"mine.toml: .*{message}"):
        read_scenario(bundled, tmp_path / "mine.toml")


VALUES = st.sampled_from(
    ["0", "-1", "nan", "inf", "1e400", "9" * 30, "true", '""', '"@"', '"MLB"', '"a\\u001bb"', "[]",
     "{}", "[[]]", "[{}]", "0001-01-01", "9999-12-31", "2025-01-01T00:00:00", "{ id = -1 }",
     '{ name = "judge", season = 0 }', '{ id = "NYY:3" }', '"stand-in::"']
)  # fmt: skip


@settings(max_examples=60)
@given(data=st.data())
def test_a_mangled_file_gives_a_scenario_that_can_be_saved_or_a_message(bundled, data):
    lines = to_toml(bundled, elaborate_scenario(bundled)).splitlines()
    place = data.draw(st.integers(0, len(lines) - 1))
    key, _, _ = lines[place].rpartition("= ")
    closing = " }," if lines[place].startswith(" ") else ""
    lines[place] = data.draw(VALUES.map(lambda value: f"{key}= {value}{closing}") | st.text())
    scenario = None
    with suppress(BadInputError):
        scenario = from_toml(bundled, "\n".join(lines))
    if scenario:
        assert from_toml(bundled, to_toml(bundled, scenario)) == scenario


@pytest.mark.parametrize(
    ("version", "listed", "is_on"), [(1, 8, True), (1, 7, False), (2, 8, False)]
)
def test_only_a_released_list_of_all_eight_effects_means_all(
    bundled, monkeypatch, version, listed, is_on
):
    names = ["situation", "park", "home", "runners", "defense", "tiring", "relievers", "tactics"]
    monkeypatch.setattr(catalogue, "EFFECT_NAMES", (*catalogue.EFFECT_NAMES, "later"))
    text = f"version = {version}\nsettings.effects = {names[:listed]}\n"
    text += 'away.team = "NYY"\nhome.team = "BOS"'
    assert ("later" not in from_toml(bundled, text).settings.effects_off) == is_on
