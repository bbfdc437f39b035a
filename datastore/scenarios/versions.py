"""The versions of a stored scenario, which files and codes share."""

from datastore.effects.catalogue import ALL
from datastore.files.versions import Document, Format
from engine.errors import BadInputError

_FIRST_EFFECTS = sorted(
    ["situation", "park", "home", "runners", "defense", "tiring", "relievers", "tactics"]
)


def _full_list_means_all(scenario: Document) -> Document:
    """Version 1 wrote "all" as a list of its eight effects, which would leave later ones off."""
    match scenario:
        case {"settings": {"effects": [*names]} as settings}:
            if sorted(set(map(str, names))) == _FIRST_EFFECTS:
                return scenario | {"settings": {**settings, "effects": ALL}}
    return scenario


FORMAT = Format(_full_list_means_all, too_new=BadInputError)
