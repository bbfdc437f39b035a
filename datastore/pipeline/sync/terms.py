"""MLB's terms, which the user sees before the first download."""

import os
from collections.abc import Callable
from pathlib import Path

from datastore.files.disk import write_atomically
from datastore.files.folders import data_folder
from datastore.sources.notices import MLB_TERMS

BEFORE_DOWNLOADING = f"{MLB_TERMS} Read them, and decide whether your use is covered."


def terms_were_shown() -> bool:
    return os.access(_record(), os.F_OK)


def note_terms_shown() -> None:
    write_atomically(_record(), MLB_TERMS + "\n")


def _record() -> Path:
    return data_folder() / "mlb-terms.txt"


def show_terms_once(show: Callable[[str], object]) -> None:
    if not terms_were_shown():
        show(BEFORE_DOWNLOADING)
        note_terms_shown()
