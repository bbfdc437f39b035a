"""A grid of cells to draw on, in letters or in braille dots."""

from rich.text import Text

from tui.core.themes import Ink

BRAILLE = 0x2800
DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))  # [row, column] of a cell


class Canvas:
    """A grid of styled cells. Anything drawn outside it is clipped."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._cells: dict[tuple[int, int], tuple[str, str]] = {}

    def write(self, row: int, column: int, letters: str, ink: str = Ink.PLAIN) -> None:
        for offset, letter in enumerate(letters):
            self._cells[row, column + offset] = letter, ink

    def dot(self, x: float, y: float, ink: str) -> None:
        """Set a dot. A cell holds 2×4 dots of one colour, so a new colour clears it."""
        (row, down), (column, across) = divmod(round(y), 4), divmod(round(x), 2)
        letter, old_ink = self._cells.get((row, column), (" ", None))
        dots = ord(letter) - BRAILLE if old_ink == ink else 0
        self.write(row, column, chr(BRAILLE + (dots | DOTS[down][across])), ink)

    def lines(self) -> list[Text]:
        return [
            Text.assemble(*(self._cells.get((row, column), " ") for column in range(self.width)))
            for row in range(self.height)
        ]
