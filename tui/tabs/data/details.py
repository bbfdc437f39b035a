"""What the Data tab says of one season, and of the work in progress."""

from rich.text import Text

from datastore.files.steps import Step
from datastore.pipeline.inventory import Holding
from datastore.seasons.season import Summary
from datastore.sources.notices import NOTICES
from tui.core.keys import Key
from tui.core.themes import Ink
from tui.widgets.drawing import Picture, as_problem, as_text
from tui.widgets.footer import progress_bar

LONGEST_BAR = 60


def season_details(held: Holding, *, guest: bool) -> list[Text]:
    """Describe a season. A guest gets no advice, which names paths and keys that they lack."""
    lines = [] if guest else [*map(as_problem, held.advice)]
    if held.summary:
        lines += map(Text, _contents(held.summary))
    elif not lines and not guest:
        lines.append(
            Text.assemble(
                "Not here yet: ", (Key.DOWNLOAD.shown, Ink.KEY), " downloads it from MLB."
            )
        )
    if held.has_postseason:
        lines.append(Text("Its postseason is stored, for replays."))
    return lines


def progress_picture(step: Step) -> Picture:
    return lambda width, _: [as_text(str(step)), progress_bar(step.share, min(width, LONGEST_BAR))]


def notices() -> list[Text]:
    return [
        Text.assemble((f"{who}  ", Ink.STRONG), (words, Ink.MUTED))
        for who, words in NOTICES.items()
    ]


def _contents(summary: Summary) -> list[str]:
    def share(games: int) -> str:
        return "every game" if games == summary.games else f"{games:,} of {summary.games:,} games"

    pitches, tracked = summary.games_with_pitches, summary.tracked_games
    sequences = f"Pitch sequences for {share(pitches)}." if pitches else "No pitch sequences."
    tracking = f"Tracking for {share(tracked)}." if tracked else "No tracking."
    lines = [f"{sequences} {tracking}", *summary.borrowings]
    if not tracked:
        lines.append("Repertoires and contact come from each player's nearest tracked season.")
    if summary.problems:
        lines.append(f"Problems in reading it: {summary.problems:,}.")
    return lines
