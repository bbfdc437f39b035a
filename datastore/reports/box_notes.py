"""The lines under a newspaper's box score: errors, double plays, men left on, and the rest."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from datastore.files.wording import counted
from datastore.record.entries import Play
from datastore.record.scorebook import Scorebook
from datastore.record.sides import half_named
from datastore.reports.narration.names import Names
from datastore.reports.narration.scene import ORDINALS
from engine.baseball import AWAY, HOME, Event
from engine.game.stats import Bat

_BATTERS = {
    "2B": Bat.DOUBLES,
    "3B": Bat.TRIPLES,
    "HR": Bat.HOME_RUNS,
    "SB": Bat.STOLEN_BASES,
    "CS": Bat.CAUGHT_STEALING,
    "SH": Bat.SACRIFICE_BUNTS,
    "SF": Bat.SACRIFICE_FLIES,
}


def box_notes(book: Scorebook) -> dict[str, str]:
    """By label, those that have anything to say: {"E": "Volpe 2, Devers"}."""
    names, sheets = Names(book.record), list(enumerate(book.sheets))

    def called(side: int, man: int | None) -> str:
        return names.teams[side] if man is None else names.brief(side, man)

    def by_team(counts: Iterable[int], least: int = 1) -> str:
        teams = zip(names.teams, counts, strict=True)
        return ", ".join(f"{team} {count}" for team, count in teams if count >= least)

    def turned(outs: int) -> str:
        sides = [1 - play.before.side for play in book.plays if play.outs_made == outs]
        return by_team(map(sides.count, (AWAY, HOME)))

    def pitchers(event: Event) -> str:
        states = [play.before for play in book.plays if play.event == event]
        told = [called(1 - state.side, state.pitcher) for state in states]
        if event in (Event.WILD_PITCH, Event.BALK):
            return _with_repeats(told)
        batters = (called(state.side, state.batter) for state in states)
        return _with_repeats(
            f"{batter} (by {by})" for batter, by in zip(batters, told, strict=True)
        )

    notes = {
        "E": _with_repeats(called(side, man) for side, sheet in sheets for man in sheet.erred),
        "DP": turned(2),
        "TP": turned(3),
        "LOB": by_team((sheet.left_on_base for sheet in book.sheets), least=0),
    }
    for label, stat in _BATTERS.items():
        lines = ((side, *each) for side, sheet in sheets for each in sheet.batting.items())
        notes[label] = _with_repeats(
            called(s, man) for s, man, line in lines for _ in range(line[stat])
        )
    notes |= {
        "IBB": pitchers(Event.INTENTIONAL_WALK),
        "HBP": pitchers(Event.HIT_BY_PITCH),
        "WP": pitchers(Event.WILD_PITCH),
        "Balk": pitchers(Event.BALK),
        "PB": _with_repeats(
            called(side, man) for side, sheet in sheets for man in sheet.passed_balls
        ),
        "Note": "; ".join([*_late_start(book), *_left_without_an_out(book.plays, names)]),
    }
    return {label: note for label, note in notes.items() if note}


def _with_repeats(names: Iterable[str]) -> str:
    """List each name once, with how often it came if more than once: "Volpe 2, Devers"."""
    return ", ".join(name + f" {count}" * (count > 1) for name, count in Counter(names).items())


def _late_start(book: Scorebook) -> Iterator[str]:
    if start := book.record.start:
        half = half_named(start.state.inning, start.state.side).lower()
        yield f"Only the score and the pitch counts take in what came before this began, in {half}"


def _left_without_an_out(plays: list[Play], names: Names) -> Iterator[str]:
    """Each pitcher who left an inning in which he retired nobody, which his line can't show."""
    batters, outs = 0, plays[0].before.outs if plays else 0
    for play, following in pairwise(plays):
        state = play.before
        batters, outs = batters + play.is_plate_appearance, outs + play.outs_made
        if play.ends_half or following.before.pitcher != state.pitcher:
            if batters and not outs:
                faced = counted(batters, "batter")
                is_usual = state.inning < len(ORDINALS)
                inning = f"the {ORDINALS[state.inning]}" if is_usual else f"inning {state.inning}"
                yield f"{names.brief(1 - state.side, state.pitcher)} pitched to {faced} in {inning}"
            batters = outs = 0
