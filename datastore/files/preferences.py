"""What the user has chosen about the app itself. The model's settings belong to the scenario."""

import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, get_args

import msgspec

from datastore.files.disk import disk_errors, write_atomically
from datastore.files.folders import data_folder
from datastore.files.text import text_of
from engine.errors import BadInputError, BenchcoachError

VERSION = 1
Theme = Literal["dark", "light"]


class Preferences(msgspec.Struct, frozen=True, kw_only=True):
    version: int = VERSION
    theme: Theme = "dark"
    hide_scores: bool = False
    club: str = ""  # the favourite, by any of its names
    keys: dict[str, str | list[str]] = {}  # by the name of what they do


def preferences_path() -> Path:
    return data_folder() / "settings.toml"


def read_preferences() -> Preferences:
    path = preferences_path()
    try:
        found = _tidied(tomllib.loads(_text()))
        if isinstance(version := found.get("version"), int) and version > VERSION:
            raise BenchcoachError(f"{path} was written by a newer benchcoach; upgrade or delete it")
        _check(found)
        return msgspec.convert(found, Preferences, strict=False)
    except (ValueError, msgspec.ValidationError) as error:
        raise BadInputError(f"{path}: {error}; mend it or delete it") from error


def change_preferences(**changes: str | bool) -> None:
    """Change these alone, keeping the rest of the file as the user wrote it, with his comments."""
    import tomlkit  # the app's first paint need not wait for it

    read_preferences()
    document = tomlkit.parse(_text())
    spellings = {_name(each): each for each in document}
    for name, value in {"version": VERSION, **changes}.items():
        document[spellings.get(name, name)] = value
    write_atomically(preferences_path(), tomlkit.dumps(document))


def _text() -> str:
    path = preferences_path()
    with disk_errors(f"read {path}"):
        text = text_of(path.read_bytes(), str(path)) if path.exists() else ""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _name(written: str) -> str:
    return "_".join(written.lower().replace("-", " ").split())


def _tidied(document: dict[str, Any]) -> dict[str, Any]:
    """Names and the theme may be in any case, and a key that is a digit may lack its quotes."""
    found = {_name(name): value for name, value in document.items()}
    if isinstance(theme := found.get("theme"), str):
        found["theme"] = theme.strip().lower()
    if isinstance(keys := found.get("keys"), dict):
        found["keys"] = {_name(n): str(key) if type(key) is int else key for n, key in keys.items()}
    return found


def _check(found: dict[str, Any]) -> None:
    if found.get("theme", "dark") not in get_args(Theme):
        raise ValueError(f"the theme is {' or '.join(get_args(Theme))}, not {found['theme']!r}")
    names = Preferences.__struct_fields__
    for name in found.keys() - names:
        near = get_close_matches(name, names, 1) or names[1:]
        raise ValueError(f"there is no setting {name!r} (use {', '.join(near)})")
    if isinstance(keys := found.get("keys"), dict):
        for name in keys.keys() & names:
            raise ValueError(f"{name} must be above the line [keys]")
