"""The steps of a projection in tables and sentences, for one player or for two side by side."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from datastore.analysis.players.page import Page
from datastore.analysis.players.why import Wobas
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.files.wording import counted, rate
from datastore.models.rates.projected.steps import Stage
from datastore.seasons.pooling import HITTER

SPLIT_KEYS = ("L", "R", "both")
SPLIT_HEADINGS = ("vs L", "vs R", "Both")
SPLIT_WORDS = ("against left-handers", "against right-handers", "overall")
LABELS = {
    Stage.RECORD: "Real season",
    Stage.SURROUNDINGS: "Parks and opponents out",
    Stage.EARLIER_SEASONS: "Earlier seasons added",
    Stage.BOTH_HANDS: "Both hands pooled",
    Stage.REGRESSION: "Regression to the mean",
    Stage.PERIPHERALS: "Peripherals",
    Stage.AGE: "Age",
    Stage.PLAYING_TIME: "Playing time",
    Stage.USUAL_SPLIT: "Usual platoon split",
    Stage.OWN_SPLIT: "Own split, shrunk",
    Stage.PROJECTION: "Projection",
}
IN_PARK = "In the park"
NOTE = "What it does"
_CAUSES_NAMED = 2


class WhyRow(NamedTuple):
    label: str
    note: str
    facts: str
    wobas: Wobas

    @property
    def words(self) -> str:
        """What the step does, and then what it rests on."""
        return self.note + f" ({self.facts})" * bool(self.facts)


def why_rows(page: Page) -> list[WhyRow]:
    """The steps to a projection, which is for no park, and then what a park makes of it."""
    rows = [WhyRow(LABELS[step.stage], step.note, step.fact, step.wobas) for step in page.why]
    if park := page.in_park:
        rows.append(WhyRow(IN_PARK, "What a game's park then makes of it.", park.park, park.wobas))
    return rows


def changes(wobas: Sequence[float | None]) -> list[int | None]:
    """Each step's change in points of wOBA. They are of the figures as printed, so they add up."""
    points = [None if woba is None else round(1000 * woba) for woba in wobas]
    pairs = zip([None, *points], points, strict=False)
    return [None if before is None or after is None else after - before for before, after in pairs]


def why_table(page: Page) -> ResultTable:
    rows, columns = why_rows(page), {"Step": Style.TEXT}
    figures: list[Sequence[Cell]] = []
    for split, heading in enumerate(SPLIT_HEADINGS):
        wobas = [row.wobas[split] for row in rows]
        figures += [wobas, changes(wobas)]
        columns |= {heading: Style.RATE, f"{heading} ±": Style.ODDS}
    cells = [(row.label, *own, row.words) for row, *own in zip(rows, *figures, strict=True)]
    title = f"Why: {_measure(page)} after each step"
    return ResultTable("why", title, columns | {NOTE: Style.TEXT}, cells)


def side_by_side(first: Page, second: Page, split: int) -> list[WhyRow]:
    """The steps that either player has, each with the two players' wOBA in one split."""
    pages = zip(names(first, second), (first, second), strict=True)
    both = {name: {row.label: row for row in why_rows(page)} for name, page in pages}
    rows = []
    for label in (*LABELS.values(), IN_PARK):
        own = {name: each[label] for name, each in both.items() if label in each}
        if own:
            note = " ".join(dict.fromkeys(row.note for row in own.values()))
            facts = "; ".join(f"{name}: {row.facts}" for name, row in own.items() if row.facts)
            wobas = tuple(own[name].wobas[split] if name in own else None for name in both)
            rows.append(WhyRow(label, note, facts, wobas))
    return rows


def comparison_table(first: Page, second: Page, split: int) -> ResultTable:
    rows, columns = side_by_side(first, second, split), {"Step": Style.TEXT}
    figures: list[Sequence[Cell]] = []
    for player, name in enumerate(names(first, second)):
        wobas = [row.wobas[player] for row in rows]
        figures += [wobas, changes(wobas)]
        columns |= {name: Style.RATE, f"{name} ±": Style.ODDS}
    cells = [(row.label, *own, _gap(row)) for row, *own in zip(rows, *figures, strict=True)]
    title = f"Why: {_measure(first)} {SPLIT_WORDS[split]} after each step"
    return ResultTable(f"why_{SPLIT_KEYS[split]}", title, columns | {"Gap": Style.ODDS}, cells)


def names(first: Page, second: Page) -> tuple[str, str]:
    """The shortest names that tell two players apart."""
    one, other = (
        (man.short_name, man.name, f"{man.short_name} {man.season}", f"{man.name} {man.id}")
        for man in (first.entry.person, second.entry.person)
    )
    return next(
        (pair for pair in zip(one, other, strict=True) if pair[0] != pair[1]),
        (one[0], f"{other[0]} again"),
    )


def summary(page: Page, split: int) -> str:
    """Say how far a projection is from the real season, and which steps moved it most."""
    wobas = [step.wobas[split] for step in page.why]
    real, projected = wobas[0], wobas[-1] or 0
    words = f"{SPLIT_WORDS[split].capitalize()}: {rate(projected)} projected"
    if real is None:
        return f"{words}; he faced none this season."
    labels = [LABELS[step.stage] for step in page.why]
    causes = _causes(labels, changes(wobas), projected - real)
    return f"{words}, from {rate(real)} real{causes}."


def comparison(first: Page, second: Page, split: int) -> str:
    """Say who is projected higher, and which steps take the two there from their real seasons."""
    rows = [row for row in side_by_side(first, second, split) if row.label != IN_PARK]
    (one, other), gaps = names(first, second), list(map(_gap, rows))
    real, projected = gaps[0], gaps[-1] or 0
    words = f"{SPLIT_WORDS[split].capitalize()}, {one} is projected {_apart(projected)} {other}"
    if real is None:
        return f"{words}."
    moves = changes([None if gap is None else gap / 1000 for gap in gaps])
    causes = _causes([row.label for row in rows], moves, projected - real)
    return f"{words}, and was really {_apart(real)} him{causes}."


def why_document(page: Page) -> list[dict[str, Any]]:
    return [
        {"step": step.stage, "label": LABELS[step.stage], "note": step.note, "fact": step.fact}
        | dict(zip(("woba_vs_l", "woba_vs_r", "woba"), step.wobas, strict=True))
        for step in page.why
    ]


def _causes(labels: Sequence[str], moves: Sequence[int | None], direction: float) -> str:
    steps = zip(labels[:-1], moves, strict=False)
    helping = [(move, label) for label, move in steps if move and move * direction > 0]
    largest = sorted(helping, key=lambda each: -abs(each[0]))[:_CAUSES_NAMED]
    named = " and ".join(f"“{label}” ({move:+})" for move, label in largest)
    return f". The difference is mostly {named}" * bool(named)


def _gap(row: WhyRow) -> int | None:
    return changes(row.wobas[::-1])[-1]


def _apart(points: int) -> str:
    if not points:
        return "level with"
    return f"{counted(abs(points), 'point')} {'above' if points > 0 else 'below'}"


def _measure(page: Page) -> str:
    return "wOBA" if page.entry.role == HITTER else "wOBA allowed"
