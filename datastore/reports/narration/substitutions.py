"""The sentences for substitutions, made before the scorebook has read them."""

from datastore.record.entries import Substitution
from datastore.record.scorebook import Scorebook
from datastore.reports.narration.names import Names
from datastore.reports.narration.scene import BASES, ORDINALS, Wording
from engine.baseball import Position
from engine.game.stats import Pit

_POSTS = (
    *("", "on the mound", "behind the plate", "at first base", "at second base", "at third base"),
    *("at shortstop", "in left field", "in center field", "in right field", "as the DH"),
)


def substitution_sentence(
    book: Scorebook, names: Names, change: Substitution, words: Wording
) -> str:
    """Without a full stop; empty if there is nothing to tell."""
    if change.position == Position.PITCHER:
        return _pitching_change(book, names, change, words)
    if change.slot is None or change.position == Position.NONE:
        return ""
    sheet, side = book.sheets[change.side], change.side
    replaced = sheet.lineup[change.slot]
    coming, leaving = names.full(side, change.player), names.brief(side, replaced)
    if change.position == Position.PINCH_HITTER:
        return f"{coming} pinch-hits for {leaving}"
    if change.position == Position.PINCH_RUNNER:
        bases = [base for base, man in book.state.runners.items() if man == replaced]
        return f"{coming} runs for {leaving}" + "".join(f" at {BASES[base]}" for base in bases)
    post = _POSTS[change.position]
    if change.player != replaced:
        if sheet.played[replaced][-1:] == [change.position]:
            return f"{coming} replaces {leaving} {post}"
        return f"{coming} takes over {post}, batting {ORDINALS[change.slot + 1]}"
    if sheet.played[replaced][-1] < Position.PINCH_HITTER:
        return f"{leaving} moves to {post.partition(' ')[2]}"
    return f"{leaving} stays in the game {post}" * (change.position != Position.DESIGNATED_HITTER)


def _pitching_change(book: Scorebook, names: Names, change: Substitution, words: Wording) -> str:
    sheet, side = book.sheets[change.side], change.side
    if change.player == sheet.pitcher:
        return ""
    coming, leaving = names.full(side, change.player), names.brief(side, sheet.pitcher)
    verb = words.pick("relief", "replaces", "relieves", "takes over from", "comes in for")
    pitches = sheet.pitching[sheet.pitcher][Pit.PITCHES]
    told = f"Pitching change: {coming} {verb} {leaving}"
    told += f", who threw {pitches} pitches" * (len(sheet.pitchers) == 1 and pitches > 1)
    if change.slot is None or sheet.positions[change.slot] == Position.PITCHER:
        return told
    switch = (
        "on a double switch" if Position.PITCHER in sheet.positions else "as the DH is given up"
    )
    return f"{told}, and bats {ORDINALS[change.slot + 1]} {switch}"
