import pytest
from hypothesis import given
from hypothesis import strategies as st

from datastore.files.preferences import read_preferences
from datastore.files.text import text_of
from datastore.scenarios.reading import read_scenario
from engine.errors import BadInputError
from tests.support.samples import SAMPLES

ENCODINGS = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"])


@given(
    st.lists(st.sampled_from(["José Ramírez", "Acuña", "O’Day", "Müller", "Al", "±0.5"])), ENCODINGS
)
def test_text_comes_back_from_any_usual_encoding(names, encoding):
    text = "Name,PA\n" + "".join(f"{name},600\n" for name in names)
    assert text_of(text.encode(encoding)) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\ufeff")))
def test_utf_8_is_never_taken_for_anything_else(name):
    assert text_of(f'name = "{name}"'.encode()) == f'name = "{name}"'


def test_what_is_not_text_is_refused():
    with pytest.raises(BadInputError, match="logo is not text"):
        text_of(b"\x89PNG\x81\x8d", "logo")


def test_scenarios_and_settings_are_read_in_utf_16(bundled, home):
    assert read_scenario(bundled, SAMPLES / "utf-16.toml").away.lineup[2].id == "608070"
    home.mkdir()
    (home / "settings.toml").write_text('theme = "light"', "utf-16")
    assert read_preferences().theme == "light"
