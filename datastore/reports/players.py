"""Leaders and players' pages as tables and JSON, for the command line, the app and export."""

from collections.abc import Sequence
from typing import Any

from datastore.analysis.players.leaders import PROJECTED, Entry, Leaders
from datastore.analysis.players.page import Page, Ranked
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.reports.card import Card
from datastore.reports.why import SPLIT_KEYS, why_document, why_table
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.seasons.stat_lines import STATS, stat_cells, stat_columns

PROJECTED_HEADING = "Proj "
REAL_STATS = {
    HITTER: (
        *("g", "pa", "ab", "r", "h", "doubles", "triples", "hr", "rbi", "sb", "cs", "bb", "k"),
        *("bb_rate", "k_rate", "avg", "obp", "slg", "ops", "woba"),
    ),
    PITCHER: (
        *("w", "l", "sv", "g", "gs", "cg", "sho", "outs", "h", "r", "er", "hr", "bb", "k"),
        *("bb_rate", "k_rate", "whip", "era", "fip"),
    ),
}
PROJECTED_STATS = {
    HITTER: ("woba", "woba_vs_l", "woba_vs_r", "avg", "obp", "slg", "bb_rate", "k_rate"),
    PITCHER: ("fip", "woba", "woba_vs_l", "woba_vs_r", "bb_rate", "k_rate"),
}
# Where there is no room for every stat.
MAIN_STATS = {
    HITTER: ("pa", "hr", "rbi", "sb", "avg", "obp", "slg", "woba", "proj_woba"),
    PITCHER: ("w", "l", "sv", "outs", "k", "whip", "era", "fip", "proj_fip"),
}
SPLIT_STATS = ("pa", "avg", "obp", "slg", "woba", "bb_rate", "k_rate", "hr_rate")
_OPPONENTS = {HITTER: ("vs LHP", "vs RHP", "Overall"), PITCHER: ("vs LHB", "vs RHB", "Overall")}


def leader_stats(role: str) -> list[str]:
    """The sorts that a leaderboard has columns for, from left to right."""
    return [*REAL_STATS[role], *(PROJECTED + key for key in PROJECTED_STATS[role])]


def leader_columns(sorts: Sequence[str]) -> dict[str, Style]:
    return {heading_of(sort): STATS[sort.removeprefix(PROJECTED)].style for sort in sorts}


def heading_of(sort: str) -> str:
    key = sort.removeprefix(PROJECTED)
    return PROJECTED_HEADING * (key != sort) + STATS[key].heading


def leaders_table(
    found: Leaders, year: int, stats: Sequence[str] = (), top: int | None = None
) -> ResultTable:
    """The first `top` leaders, with those stats or else all. Players who tie share a rank."""
    query = found.query
    stats = list(dict.fromkeys([*(stats or leader_stats(query.role)), query.sort]))
    columns = {"#": Style.WHOLE} | dict.fromkeys((query.role.title(), "Team", "Pos"), Style.TEXT)
    rows: list[tuple[Cell, ...]] = []
    ranks: dict[float | None, int] = {}
    for place, entry in enumerate(found.entries[:top], 1):
        rank = ranks.setdefault(entry.figure(query.sort), place)
        rows.append(
            (rank, entry.person.name, entry.team, entry.position, *map(entry.figure, stats))
        )
    who = " ".join(filter(None, [str(year), query.team, f"{query.role}s"]))
    title = f"{who}{f' at {query.position}' * bool(query.position)} by {heading_of(query.sort)}"
    title += ", in reverse" * query.reverse
    return ResultTable(f"{query.role}s", title, columns | leader_columns(stats), rows)


def who_is_listed(found: Leaders, top: int | None = None) -> str:
    """Say how many a list holds and what it asks of them, as "first 25 of 145 with 502+ PA"."""
    (key, least), count = found.least, len(found.entries)
    listed = f"first {top} of {count:,}" if top and top < count else f"all {count:,}"
    asked = f"{least // 3 if key == 'outs' else least:,}+ {STATS[key].heading}"
    return (listed if count else "nobody") + f" with {asked}" * bool(least)


def entry_document(entry: Entry) -> dict[str, Any]:
    person = entry.person
    return {
        "id": person.id,
        "name": person.name,
        "team": entry.team,
        "position": entry.position,
        "bats": person.bats,
        "throws": person.throws,
        "actual": entry.actual,
        "projected": entry.projected,
    }


def entry_row(entry: Entry) -> dict[str, Any]:
    """His document as one flat row, whose stats are named as the sorts are."""
    row = entry_document(entry)
    actual, projected = row.pop("actual"), row.pop("projected")
    return row | actual | {PROJECTED + key: value for key, value in projected.items()}


def about(page: Page) -> str:
    """Describe a page's player, as "2025 NYY · RF · bats R · age 33"."""
    entry, person = page.entry, page.entry.person
    verb, hand = ("bats", person.bats) if entry.role == HITTER else ("throws", person.throws)
    facts = [f"{person.season} {entry.team}", entry.position, hand and f"{verb} {hand}"]
    return " · ".join(filter(None, [*facts, f"age {page.age}" * bool(page.age)]))


def page_tables(page: Page, card: Card) -> list[ResultTable]:
    return [
        seasons_table(page),
        splits_table(page),
        percentiles_table(page),
        ratings_table(card),
        card.tracking,
        why_table(page),
    ]


def seasons_table(page: Page, stats: Sequence[str] = ()) -> ResultTable:
    stats = stats or REAL_STATS[page.entry.role]
    rows = [
        (str(line.season), "/".join(line.teams), line.age, *stat_cells(line.figures, stats))
        for line in page.seasons
    ]
    columns = {"Year": Style.TEXT, "Team": Style.TEXT, "Age": Style.WHOLE} | stat_columns(stats)
    return ResultTable("seasons", "Real lines, in the seasons at hand", columns, rows)


def splits_table(page: Page) -> ResultTable:
    entry, rows = page.entry, list[tuple[Cell, ...]]()
    for opponents, (actual, projected) in zip(_OPPONENTS[entry.role], page.splits, strict=True):
        rows.append((f"{opponents} {entry.person.season}", *stat_cells(actual, SPLIT_STATS)))
        rows.append((f"{opponents} proj", *stat_cells(projected, SPLIT_STATS)))
    title = "Splits" if entry.role == HITTER else "Opponents' batting"
    columns = {"Split": Style.TEXT} | stat_columns(SPLIT_STATS)
    return ResultTable("splits", f"{title}, real and projected", columns, rows)


def percentiles_table(page: Page) -> ResultTable:
    rows = [
        (STATS[each.stat].heading, _percentile(each.actual), _percentile(each.projected))
        for each in page.percentiles
    ]
    columns = {"Stat": Style.TEXT, "Real": Style.WHOLE, "Projected": Style.WHOLE}
    return ResultTable("percentiles", f"Percentiles {peers(page)}; 100 is best", columns, rows)


def peers(page: Page) -> str:
    sample = "PA" if page.entry.role == HITTER else "BF"
    return f"among {page.entry.role}s with {page.regular_from}+ {sample}"


def ratings_table(card: Card) -> ResultTable:
    columns = {"Rating": Style.TEXT, "20–80": Style.WHOLE, "Figure": Style.TEXT}
    rows = [(each.name.capitalize(), each.value, each.figure) for each in card.ratings]
    return ResultTable("card", "Card; 50 is average", columns, rows)


def page_document(page: Page, card: Card) -> dict[str, Any]:
    park = page.in_park
    return entry_document(page.entry) | {
        "season": page.entry.person.season,
        "model": page.model,
        "role": page.entry.role,
        "age": page.age,
        "seasons": [
            {"season": line.season, "teams": line.teams, "age": line.age, **line.figures}
            for line in page.seasons
        ],
        "splits": {
            key: split._asdict() for key, split in zip(SPLIT_KEYS, page.splits, strict=True)
        },
        "percentiles": {
            each.stat: {
                "actual": _percentile(each.actual),
                "projected": _percentile(each.projected),
            }
            for each in page.percentiles
        },
        "card": {rating.name: rating.value for rating in card.ratings},
        "why": why_document(page),
        "in_park": park and {"park": park.park, "woba": park.wobas[-1]},
    }


def _percentile(ranked: Ranked | None) -> int | None:
    return ranked.percentile if ranked else None
