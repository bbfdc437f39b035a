"""Groups of options, as the keywords that `datastore.queries` takes."""

from dataclasses import fields, is_dataclass
from typing import Any

_KEYWORDS = {"move": "moves", "moves": "moves_file"}
# These go by themselves, and a command that leaves one unread refuses it.
_OTHERS = ("scenario", "real_game", "threads")


def given(*groups: Any) -> Any:
    """The options that were given in these groups and in any groups within them, by keyword."""
    keywords: dict[str, Any] = {}
    for group in groups:
        for name in (each.name for each in fields(group) if each.name not in _OTHERS):
            if is_dataclass(value := getattr(group, name)):
                keywords |= given(value)
            elif value is not None:
                keywords[_KEYWORDS.get(name, name)] = value
    return keywords
