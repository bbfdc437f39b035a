"""The key map. A key means one thing everywhere, so every binding is made from this table."""

from collections.abc import Mapping
from enum import StrEnum, unique

from textual.binding import Binding
from textual.keys import format_key

_SHORT_NAMES = {"escape": "esc", "pageup": "pgup", "pagedown": "pgdn", "delete": "del"}
_SHORT_NAMES |= {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_remapped: dict[str, tuple[str, ...]] = {}


@unique
class Key(StrEnum):
    """Each value is Textual's names for the keys, with commas. The first is shown on screen."""

    # Navigation
    UP = "up,k"
    DOWN = "down,j"
    LEFT = "left"
    RIGHT = "right"
    PAGE_UP = "pageup"
    PAGE_DOWN = "pagedown"
    FIRST = "home"
    LAST = "end"
    CHOOSE = "enter"
    CANCEL = "escape"
    PREVIOUS_VIEW = "left_square_bracket"
    NEXT_VIEW = "right_square_bracket"
    VARY = "v"  # show the same thing another way
    FIND = "slash"
    # The app
    HELP = "question_mark"
    PALETTE = "colon,ctrl+p"
    SETTINGS = "comma"
    MANUAL = "H"
    NOTICES = "N"
    QUIT = "q,ctrl+c"
    UNDO = "u"
    REDO = "U,ctrl+r"
    SAVE = "s"
    OPEN = "o"
    EXPORT = "e"
    COPY_TABLE = "y"
    COPY_CODE = "Y"
    # The scenario
    NEW_SEED = "n"
    OTHER_SIDE = "x"
    SWAP_SIDES = "X"
    TEAM = "t"
    ORDER = "T"
    PARK = "B"
    PITCHER = "p"
    PLAN = "P"
    BULLPEN = "b"
    FOLLOWER = "f"
    MOVES = "W"  # the transaction wire
    # The row under the cursor
    MOVE_UP = "K,shift+up"
    MOVE_DOWN = "J,shift+down"
    MOVE_TO = "m"
    FILL = "asterisk"
    LOCK = "l"
    POSITION = "F"
    CARD = "c"
    COMPARE = "V"
    ADD = "a"
    REMOVE = "D,delete"
    ROLE = "r"
    AVAILABLE = "A"
    # The slider in view: power, quality, a rating, the pace of a game
    LESS = "minus"
    MORE = "plus,equals_sign"
    RESET = "0"
    # Optimizer
    LEFTY_LIMIT = "L"
    OPTIMIZE = "O"
    # Games
    SITUATION = "E"
    REAL_GAME = "g"
    SCHEDULE = "G"
    GAME_NUMBER = "number_sign"
    PRICES = "dollar_sign"
    STANDINGS = "S"
    WATCH = "w"
    PLAY = "space"
    NEXT_PITCH = "full_stop"
    NEXT_BATTER = "greater_than_sign"
    NEXT_INNING = "i"
    FINISH = "z"
    RESTART = "R"
    MANAGE = "M"
    MANAGED_SIDES = "C"
    # Seasons
    DOWNLOAD = "d"
    IMPORT = "I"

    def to(self, action: str, meaning: str, footer: str = "", *, priority: bool = False) -> Binding:
        """A binding of this key, listed by `meaning` in help and in the command palette.

        With a `footer` label it shows in the footer too, where neighbours with the same label
        share it, as in "J/K move". Its id is the key's name, so one remapping holds everywhere.
        """
        return Binding(
            self.value,
            action,
            footer,
            show=bool(footer),
            key_display=short_name(self.defaults[0]),
            priority=priority,
            tooltip=meaning,
            id=self.id,
        )

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def defaults(self) -> tuple[str, ...]:
        """Its keys as settings.toml has them: characters where they can be seen, or else names."""
        signs = {name: format_key(name) for name in self.split(",")}
        return tuple(
            sign if len(sign) == 1 and sign.isascii() else name for name, sign in signs.items()
        )

    @property
    def shown(self) -> str:
        """The key to name in a hint, which follows any remapping."""
        return shown_key(self.id, short_name(self.defaults[0]))


def remap(keys: Mapping[str, tuple[str, ...]]) -> None:
    """Have hints name these keys, by their ids, in place of the default ones."""
    _remapped.clear()
    _remapped.update(keys)


def shown_key(id: str | None, default: str) -> str:
    return short_name(_remapped[id][0]) if id in _remapped else default


def short_name(key: str) -> str:
    return _SHORT_NAMES.get(key, key).replace("ctrl+", "^")
