"""The key map. A key means one thing everywhere, so every binding is made from this table."""

from enum import Enum

from textual.binding import Binding


class Key(Enum):
    """The keys, separated by commas, and how the first is written on screen."""

    # Getting about
    UP = "up,k", "↑"
    DOWN = "down,j", "↓"
    LEFT = "left", "←"
    RIGHT = "right", "→"
    PAGE_UP = "pageup", "pgup"
    PAGE_DOWN = "pagedown", "pgdn"
    FIRST = "home", "home"
    LAST = "end", "end"
    CHOOSE = "enter", "enter"
    CANCEL = "escape", "esc"
    PREVIOUS_VIEW = "left_square_bracket", "["
    NEXT_VIEW = "right_square_bracket", "]"
    VARY = "v", "v"  # show the same thing another way
    # The app
    HELP = "question_mark", "?"
    PALETTE = "colon,ctrl+p", ":"
    SETTINGS = "comma", ","
    MANUAL = "H", "H"
    NOTICES = "N", "N"
    QUIT = "q,ctrl+c", "q"
    UNDO = "u", "u"
    REDO = "U,ctrl+r", "U"
    SAVE = "s", "s"
    OPEN = "o", "o"
    EXPORT = "e", "e"
    COPY_TABLE = "y", "y"
    COPY_CODE = "Y", "Y"
    # The scenario
    NEW_SEED = "n", "n"
    OTHER_SIDE = "x", "x"
    SWAP_SIDES = "X", "X"
    TEAM = "t", "t"
    ORDER = "T", "T"
    PARK = "B", "B"
    PITCHER = "p", "p"
    PLAN = "P", "P"
    BULLPEN = "b", "b"
    FOLLOWER = "f", "f"
    # The row under the cursor
    MOVE_UP = "K,shift+up", "K"
    MOVE_DOWN = "J,shift+down", "J"
    MOVE_TO = "m", "m"
    FILL = "asterisk", "*"
    LOCK = "l", "l"
    POSITION = "F", "F"
    CARD = "c", "c"
    ADD = "a", "a"
    REMOVE = "D,delete", "D"
    ROLE = "r", "r"
    AVAILABLE = "A", "A"
    # The slider in view: power, quality, a rating, the pace of a game
    LESS = "minus", "-"
    MORE = "plus,equals_sign", "+"
    RESET = "0", "0"
    # Optimizer
    LEFTY_LIMIT = "L", "L"
    OPTIMIZE = "O", "O"
    # Games
    REAL_GAME = "g", "g"
    SCHEDULE = "G", "G"
    GAME_NUMBER = "number_sign", "#"
    STANDINGS = "S", "S"
    WATCH = "w", "w"
    PLAY = "space", "space"
    NEXT_PITCH = "full_stop", "."
    NEXT_BATTER = "greater_than_sign", ">"
    NEXT_INNING = "i", "i"
    FINISH = "z", "z"
    RESTART = "R", "R"
    MANAGE = "M", "M"
    MANAGED_SIDES = "C", "C"
    # Seasons
    DOWNLOAD = "d", "d"
    IMPORT = "I", "I"

    def to(self, action: str, meaning: str, footer: str = "", *, priority: bool = False) -> Binding:
        """Help and the palette give the `meaning`; with a `footer` label it shows there too.

        Neighbours with the same label share it, as in "J/K move".
        """
        keys, written = self.value
        return Binding(
            keys,
            action,
            footer,
            show=bool(footer),
            key_display=written,
            priority=priority,
            tooltip=meaning,
        )
