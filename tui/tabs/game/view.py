"""One of the Game Sim's ways of looking at its results."""

from textual.containers import Vertical

from datastore.analysis.game.results import GameResults


class GameView(Vertical):
    """A view, drawn only while it is showing. `results` is None while they are computed."""

    TABLE_NAMES: tuple[str, ...] = ()  # the names of the result tables that it shows
    results: GameResults | None = None
    side = 0  # the side marked with ▸

    def show(self, results: GameResults, side: int) -> None:
        self.results, self.side = results, side
        self.draw(results, side)

    def draw(self, results: GameResults, side: int) -> None:
        """Fill the view's widgets."""

    def redraw(self) -> None:
        if self.results:
            self.draw(self.results, self.side)
