"""What the user has chosen about the app itself. The model's settings belong to the scenario."""

import tomllib
from pathlib import Path
from typing import Literal

import msgspec
import tomli_w

from datastore.files.disk import disk_errors, write_atomically
from datastore.files.folders import data_folder
from datastore.files.text import text_of
from engine.errors import BenchcoachError

VERSION = 1


class Preferences(msgspec.Struct, frozen=True, kw_only=True):
    version: int = VERSION
    theme: Literal["dark", "light"] = "dark"
    hide_scores: bool = False


def read_preferences() -> Preferences:
    path = _path()
    try:
        with disk_errors(f"read {path}"):
            text = text_of(path.read_bytes(), str(path)) if path.exists() else ""
        preferences = msgspec.convert(tomllib.loads(text), Preferences)
    except (ValueError, msgspec.ValidationError) as error:
        raise BenchcoachError(f"{path}: {error}; mend it or delete it") from error
    if preferences.version > VERSION:
        raise BenchcoachError(f"{path} was written by a newer benchcoach; upgrade or delete it")
    return preferences


def change_preferences(**changes: str | bool) -> None:
    changed = msgspec.structs.replace(read_preferences(), **changes)
    write_atomically(_path(), tomli_w.dumps(msgspec.structs.asdict(changed)))


def _path() -> Path:
    return data_folder() / "settings.toml"
