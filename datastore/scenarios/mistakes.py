"""The parsers' complaints about a scenario file, reworded for whoever typed it."""

import re

import msgspec

from engine.scenario import Plan, Platoon, Role

QUOTED_LENGTH = 60
_CHOICES = {
    "batting": "away, home",
    "plan": ", ".join(Plan),
    "platoon": ", ".join(Platoon),
    "role": ", ".join(Role),
}
_KINDS = {
    "array": "a [list]",
    "bool": "true or false",
    "date": "a date",
    "float": "a number",
    "int": "a whole number",
    "object": "a table",
    "str": "text in quotes",
}


def not_toml(text: str, error: Exception) -> str:
    """Word a syntax error with its line quoted, which shows up curly quotes and odd spaces."""
    if not (place := re.search(r"at line (\d+)", str(error))):
        return f"it is not valid TOML: {error}"
    line = text.split("\n")[int(place[1]) - 1].strip(" \t\r")[:QUOTED_LENGTH]
    return f"it is not valid TOML: {error} in {line!r}"


def in_plain_words(error: msgspec.ValidationError) -> str:
    what, _, path = str(error).partition(" - at `$.")
    # People count a lineup from 1.
    path = re.sub(r"\[(\d+)]", lambda index: f"[{int(index[1]) + 1}]", path.rstrip("`"))
    key = re.sub(r".*\.|\[.*?]", "", path)
    if key in _CHOICES and what.startswith("Invalid enum value"):
        return f"{path} can't be {what.split(maxsplit=3)[-1]}; use {_CHOICES[key]}"
    if key == "day":
        return "day takes a date, written like 2025-07-04"
    if path and (expected := re.match("Expected `(.*?)`", what)):
        kinds = [_KINDS[kind] for kind in expected[1].split(" | ") if kind in _KINDS]
        return f"{path} takes {' or '.join(kinds)}"
    what = what.replace("Object contains unknown field", "there is no key")
    what = what.replace("Object missing required field", "it lacks")
    return f"{what}{f' in {path}' if path else ''}; see docs/formats.md"
