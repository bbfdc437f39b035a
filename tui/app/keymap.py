"""The keys that the user has remapped in settings.toml.

Bindings keep their default keys, and each key typed is turned into the default one first. So a
remapping holds in every tab and dialog, and two keys can trade places.
"""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from textual.events import Key as Typed
from textual.keys import Keys

from datastore.files.preferences import preferences_path
from engine.errors import BadInputError
from tui.app.tabs import TABS
from tui.core.keys import Key

# A key is its character if it has one that can be seen, and otherwise Textual's name for it.
DEFAULTS = {
    **{f"tab_{name}": (tab.key,) for name, tab in TABS.items()},
    **{key.id: key.defaults for key in Key},
}
_KEY_IDS = {key.id for key in Key}
# Fields and lists need these, so they work whatever is remapped.
FIXED = {"up", "down", "left", "right", "pageup", "pagedown", "home", "end", "enter", "escape"}
FIXED |= {"ctrl+c"}
# A terminal sends those with ctrl as it does tab, enter and backspace.
_RESERVED = {"tab", "shift+tab", "ctrl+i", "ctrl+m", "ctrl+j", "ctrl+h", "backspace"}
_NAMES = {each.value for each in Keys if re.fullmatch(r"[a-z0-9+]+", each.value)} | {"space"}
_SPELLINGS = {"esc": "escape", "return": "enter", "del": "delete", "control": "ctrl"}
_SPELLINGS |= {"pgup": "pageup", "pgdn": "pagedown", "spacebar": "space"}


class Keymap:
    """Making one refuses an unknown name or key, and names any clash."""

    def __init__(self, remapped: Mapping[str, str | Sequence[str]] | None = None) -> None:
        self.keys: dict[str, tuple[str, ...]] = dict(DEFAULTS)
        try:
            for name, written in (remapped or {}).items():
                self.keys[name] = _keys_for(name, written)
            self._names = _names_by_key(self.keys)
        except BadInputError as error:
            raise BadInputError(f"{preferences_path()}: {error}") from error
        self._given_up = {key for keys in DEFAULTS.values() for key in keys} - self._names.keys()

    @property
    def changed(self) -> dict[str, tuple[str, ...]]:
        return {name: keys for name, keys in self.keys.items() if keys != DEFAULTS[name]}

    def translated(self, event: Typed, *, is_typing: bool) -> Typed | None:
        """The default key for what the typed one does; None if it now does nothing.

        In a text field, no key is turned into a letter or out of one.
        """
        typed = event.character if event.is_printable and event.key != "space" else event.key
        if (name := self._names.get(typed or "")) is None:
            return None if typed in self._given_up and not is_typing else event
        if typed in DEFAULTS[name]:
            return event
        key = Key[name.upper()].split(",")[0] if name in _KEY_IDS else DEFAULTS[name][0]
        sign = DEFAULTS[name][0].replace("space", " ")
        default = Typed(key, sign if len(sign) == 1 else None)
        return event if is_typing and (event.is_printable or default.is_printable) else default


def _keys_for(name: str, written: str | Sequence[str]) -> tuple[str, ...]:
    if name not in DEFAULTS:
        near = "".join(f"did you mean {each}? " for each in get_close_matches(name, DEFAULTS, 1))
        raise BadInputError(f"no key is named {name!r}; {near}`benchcoach settings` lists them")
    texts = [written] if isinstance(written, str) else written
    if not texts:
        raise BadInputError(f"{name} needs a key")
    own = [_key(text, name) for text in texts]
    return tuple(dict.fromkeys([*own, *(key for key in DEFAULTS[name] if key in FIXED)]))


def _key(text: str, name: str) -> str:
    """Read a character, or a name such as f5, Ctrl-Z or ^z."""
    if len(text := "space" if text == " " else text.strip()) == 1 and text.isprintable():
        return text
    words = re.split(r"\s*[-+]\s*", text.lower().replace("^", "ctrl+"))
    key = "+".join(_SPELLINGS.get(word, word) for word in words)
    if re.fullmatch(r"shift\+[a-z]", key):
        return key[-1].upper()
    if key in _RESERVED:
        raise BadInputError(f"{name} can't have {text!r}, which moves between panes or edits text")
    if key not in _NAMES:
        raise BadInputError(f'{name} has no key {text!r}; write "z", "ctrl+z", "f5" or a list')
    return key


def _names_by_key(keys: Mapping[str, Sequence[str]]) -> dict[str, str]:
    names: dict[str, str] = {}
    clashes = [
        f"{key!r} is the key of both {names[key]} and {name}"
        for name in keys
        for key in keys[name]
        if names.setdefault(key, name) != name
    ]
    if clashes:
        raise BadInputError(f"{'; '.join(clashes)}; give one of them another")
    return names
