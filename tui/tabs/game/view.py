"""One of the Game Sim's ways of looking at its results."""

from textual.containers import Vertical

from datastore.analysis.game.results import GameResults


class View(Vertical):
    """Drawn only when in view. `results` is None while there are none for the scenario."""

    SHEETS: tuple[str, ...] = ()  # the names of those that it shows
    results: GameResults | None = None
    side = 0  # the marked one

    def show(self, results: GameResults, side: int) -> None:
        self.results, self.side = results, side
        self.draw(results, side)

    def draw(self, results: GameResults, side: int) -> None:
        """Fill the view's widgets."""

    def redraw(self) -> None:
        if self.results:
            self.draw(self.results, self.side)
