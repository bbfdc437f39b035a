"""A watched game's play-by-play together with its odds."""

from datastore.analysis.watch.game import WatchedGame
from datastore.reports.narration.narrator import Commentary, Narrator
from engine.baseball import HOME, Position

BIGGEST, BIGGEST_TITLE = 5, "The plays that moved the odds most"


class Broadcast(Narrator):
    def __init__(self, game: WatchedGame) -> None:
        super().__init__(game.record)
        self.game = game

    @property
    def caption(self) -> str:
        """Which game this is."""
        return f"seed {self.game.seed}"

    def swing(self, line: Commentary) -> float | None:
        """What a play added to the batting side's chance, once that is known."""
        odds = self.game.odds
        if not (line.play and line.plays in odds and line.plays - 1 in odds):
            return None
        change = odds[line.plays] - odds[line.plays - 1]
        return change if line.side == HOME else -change

    def gainer(self, line: Commentary) -> tuple[int, float]:
        """The side that a play helped, and by how much."""
        swing = self.swing(line) or 0
        return (line.side if swing >= 0 else 1 - line.side), abs(swing)

    def biggest_plays(self) -> list[Commentary]:
        """Of the plays whose odds are known so far, those that moved them most."""
        known = [line for line in self.plays if self.swing(line) is not None]
        return sorted(known, key=lambda line: -self.gainer(line)[1])[:BIGGEST]

    def advice(self) -> str:
        """What the automatic manager would do now in the user's place: "replace Cole with Hill"."""
        if (change := self.game.advice) is None:
            return ""
        state, coming = self.book.state, self.names.brief(change.side, change.player)
        if change.position == Position.PITCHER:
            return f"replace {self.names.brief(change.side, state.pitcher)} with {coming}"
        return f"have {coming} bat for {self.names.brief(change.side, state.batter)}"
