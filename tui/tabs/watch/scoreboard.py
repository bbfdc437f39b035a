"""The top of the screen: the line score, who is batting and pitching, and the diamond."""

from collections import Counter

from rich.text import Text

from datastore.record.entries import State
from datastore.record.sides import HALF_NAMES
from datastore.reports.box_score import innings, tallied
from datastore.reports.broadcast import Broadcast
from engine.baseball import AWAY, HOME, SLOTS, Base
from engine.game.stats import Bat, Pit
from tui.core import wording
from tui.core.themes import Ink
from tui.widgets.drawing import Picture, as_text

ROOMY = 7  # lines, from which the diamond grows and the man on deck is named
# The base paths above and below the corners.
SMALL_PATHS = ["⡠⠊ ⠑⢄"], ["⠑⢄⌂⡠⠊"]
LARGE_PATHS = ["⡠⠔⠁ ⠈⠢⢄"], ["⠑⠢⡀ ⢀⠔⠊", "⌂"]
TOTALS = 3  # runs, hits and errors
FEATS = (Bat.HOME_RUNS, Bat.TRIPLES, Bat.DOUBLES, Bat.RBI, Bat.WALKS, Bat.STRIKEOUTS)


def half_title(inning: int, side: int) -> str:
    return f"{HALF_NAMES[side].capitalize()} {wording.ordinal(inning)}"


def situation(state: State) -> str:
    """As in "Top 5th, 1 out, on 1st and 3rd"."""
    bases = " and ".join(map(wording.ordinal, state.runners))
    on = {0: "bases empty", 3: "bases loaded"}.get(len(state.runners), f"on {bases}")
    return f"{half_title(state.inning, state.side)}, {state.outs} out, {on}"


def score_picture(broadcast: Broadcast) -> Picture:
    def draw(width: int, height: int) -> list[Text]:
        people = (
            _decisions(broadcast) if broadcast.book.is_over else _duel(broadcast, width, height)
        )
        score = _line_score(broadcast, width)
        return [*score, *[Text()] * (height > len(score) + len(people)), *people]

    return draw


def diamond_picture(broadcast: Broadcast) -> Picture:
    side = broadcast.book.state.side
    runners = {} if broadcast.book.is_over else broadcast.book.state.runners

    def draw(width: int, height: int) -> list[Text]:
        middle = (width - 1) // 2
        room = middle - 5 - (height >= ROOMY)

        def runner(base: int) -> Text:
            name = as_text(broadcast.names.brief(side, runners[base]) if base in runners else "")
            name.truncate(middle - 2 if base == Base.SECOND else room, overflow="ellipsis")
            return name

        def bag(base: int) -> Text:
            return Text("◆", Ink.FIGURE) if base in runners else Text("◇", Ink.MUTED)

        def centred(text: Text, before: Text | None = None) -> Text:
            before = before or Text()
            return Text(" " * (middle - text.cell_len // 2 - before.cell_len)) + before + text

        is_large = height >= ROOMY
        gap = " " * (9 if is_large else 7)
        corners = centred(bag(Base.THIRD) + gap + bag(Base.FIRST), runner(Base.THIRD) + " ")
        upper, lower = LARGE_PATHS if is_large else SMALL_PATHS
        lines = [
            centred(bag(Base.SECOND)) + " " + runner(Base.SECOND),
            *(centred(Text(path, Ink.MUTED)) for path in upper),
            corners + " " + runner(Base.FIRST),
            *(centred(Text(path, Ink.MUTED)) for path in lower),
        ]
        return [*lines, *[Text()] * (height > len(lines) + 1), centred(_count(broadcast))]

    return draw


def _count(broadcast: Broadcast) -> Text:
    if broadcast.book.is_over:
        return Text("Final", Ink.FIGURE)
    balls, strikes = broadcast.book.count
    return Text.assemble(
        *_lights("B", balls, 3, Ink.GOOD),
        *_lights("  S", strikes, 2, Ink.BAD),
        *_lights("  Out", broadcast.book.state.outs, 2, Ink.ACCENT),
    )


def _lights(label: str, lit: int, most: int, ink: Ink) -> list[tuple[str, str]]:
    return [(f"{label} ", Ink.PLAIN), ("●" * lit, ink), ("○" * (most - lit), Ink.MUTED)]


def _line_score(broadcast: Broadcast, width: int) -> list[Text]:
    """A long game's first innings slide off to the left."""
    book = broadcast.book
    table, inning, side = innings(book), book.state.inning, book.state.side
    corner = "Final" if book.is_over else f"{'▲▼'[side]} {wording.ordinal(inning)}"
    marks = ["▸" if each == side and not book.is_over else " " for each in (AWAY, HOME)]
    labels = [corner, *map(str.__add__, marks, broadcast.names.codes)]
    gutter = max(6, *map(len, labels))
    shown = (width - gutter - 2) // 3
    lines = []
    for row, (_, *cells) in enumerate([list(table.columns), *table.rows]):
        line = Text(style=Ink.PLAIN if row else Ink.MUTED)
        line.append(wording.plain(labels[row]).ljust(gutter), Ink.STRONG if row else Ink.FIGURE)
        for column, cell in list(enumerate(cells, 1))[-shown:]:
            is_runs = column == len(cells) - TOTALS + 1
            is_now = (column, row) == (inning, side + 1) and not book.is_over
            ink = Ink.FIGURE if is_now or (is_runs and row) else Ink.MUTED * (cell == 0)
            line.append(" │" * is_runs, Ink.FAINT).append(f"{cell:>3}", ink)
        lines.append(line)
    return lines


def _duel(broadcast: Broadcast, width: int, height: int) -> list[Text]:
    state, offense, defense = broadcast.book.state, broadcast.book.offense, broadcast.book.defense
    name, side = broadcast.names.brief, state.side
    batting, pitching = offense.batting[state.batter], defense.pitching[state.pitcher]
    today = ", ".join([f"{batting[Bat.HITS]}-for-{batting[Bat.AT_BATS]}", *tallied(batting, FEATS)])
    batter = _person("AB", name(side, state.batter), offense.team.players[state.batter].bats)
    is_unknown = broadcast.record.start is not None
    batter.append(today if batting[Bat.PLATE_APPEARANCES] else "first time up" * (not is_unknown))
    throws = defense.team.players[state.pitcher].throws
    pitcher = _person("P", name(1 - side, state.pitcher), throws)
    thrown, so_far = pitching[Pit.PITCHES], outing(pitching)
    work = f"{wording.counted(thrown, 'pitch', 'pitches')}, {so_far}"
    pitcher.append(work if pitcher.cell_len + len(work) <= width else f"{thrown} P, {so_far}")
    on_deck = name(side, offense.lineup[(offense.up + 1) % SLOTS])
    waiting = Text(wording.plain(f"   On deck: {on_deck}"), Ink.MUTED)
    return [batter, waiting, pitcher] if height >= ROOMY else [batter, pitcher]


def outing(line: Counter[Pit]) -> str:
    counts = {"H": Pit.HITS, "R": Pit.RUNS, "BB": Pit.WALKS, "K": Pit.STRIKEOUTS}
    figures = [f"{line[stat]} {label}" for label, stat in counts.items()]
    return " ".join([f"{wording.innings(line[Pit.OUTS])} IP", *figures])


def _person(role: str, name: str, hand: str) -> Text:
    hand = f" ({hand})" * bool(hand)
    return Text.assemble(
        (f"{role:<3}", Ink.MUTED), (wording.plain(name), Ink.STRONG), (f"{hand} ", Ink.MUTED)
    )


def _decisions(broadcast: Broadcast) -> list[Text]:
    awarded = [
        Text.assemble((f"{each.title()} ", Ink.MUTED), wording.plain(broadcast.names.brief(*man)))
        for each, man in broadcast.record.decisions.items()
    ]
    final = Text(wording.plain(broadcast.score()), Ink.STRONG)
    return [final, Text("  ").join(awarded)]
