"""A lineup's results as tables, for the command line and for export."""

from dataclasses import astuple

from datastore.analysis.lineup.results import LineupResults
from datastore.clubs.directory import Directory
from datastore.clubs.league import club_of
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.seasons.library import Library
from datastore.simulation.plans import PLAN_NAMES, Stints, changes_of
from engine.lineup.simulation import Simulated
from engine.lineup.stats import StatLine
from engine.scenario import Scenario

STAT_COLUMNS = dict.fromkeys(["R", "H", "HR", "K", "BB"], Style.HUNDREDTHS) | dict.fromkeys(
    ["AVG", "OBP", "SLG", "wOBA"], Style.RATE
)


def matchup_title(library: Library, scenario: Scenario) -> str:
    return f"{whose_lineup(library, scenario)}, {versus(library, scenario)}"


def whose_lineup(library: Library, scenario: Scenario) -> str:
    """The team and the source of its order: "Yankees, most-used order"."""
    side = scenario.offense
    team = club_of(library, scenario, side.team).name
    return ", ".join(filter(None, [team, side.origin]))


def versus(library: Library, scenario: Scenario, *, short: bool = False) -> str:
    """The opposing starter and plan: "vs Tarik Skubal (L), modeled hook"."""
    directory, pitching = Directory.of(library, scenario.settings), scenario.defense.pitching
    starter = directory.person(pitching.starter)
    name = directory.name(pitching.starter, short=short)
    hand = f" ({starter.throws})" if starter.throws and not starter.is_pool else ""
    quality = f" {pitching.starter.quality:+g} SD" if pitching.starter.quality else ""
    return f"vs {name}{hand}{quality}, {PLAN_NAMES[pitching.plan]}"


def lineup_tables(
    library: Library, scenario: Scenario, exact: LineupResults, simulated: Simulated | None
) -> list[ResultTable]:
    directory = Directory.of(library, scenario.settings)
    return [
        _hitters(directory, scenario, exact),
        _pitching(exact.stints, exact.approximate),
        _results(exact, simulated),
        _ranks(exact),
    ]


def detail_tables(exact: LineupResults, simulated: Simulated | None) -> list[ResultTable]:
    shares = {"Exact": exact.distribution, "MLB spots": exact.mlb_distribution}
    if simulated:
        shares["Simulated"] = simulated.distribution
    return [
        ResultTable(
            "runs",
            "Share of games by runs; the last row is that many or more",
            {"Runs": Style.WHOLE} | dict.fromkeys(shares, Style.PERCENT),
            [(runs, *row) for runs, row in enumerate(zip(*shares.values(), strict=True))],
        ),
        _teams("teams_actual", "Teams' actual batting", exact.teams_actual),
        _teams("teams_same_pitching", "Teams' spots, same pitching", exact.teams_same_pitching),
    ]


def _hitters(directory: Directory, scenario: Scenario, exact: LineupResults) -> ResultTable:
    columns = {"#": Style.WHOLE} | dict.fromkeys(["Hitter", "Pos", "B"], Style.TEXT)
    columns |= {"PA": Style.WHOLE, "Sample": Style.TEXT, "wOBA": Style.RATE, "wOBAcon": Style.RATE}
    columns |= {"K%": Style.PERCENT, "BB%": Style.PERCENT}
    columns |= dict.fromkeys(["AVG", "OBP", "SLG"], Style.RATE) | {"PA/G": Style.HUNDREDTHS}
    rows: list[tuple[Cell, ...]] = []
    for slot, (hitter, line) in enumerate(zip(scenario.offense.lineup, exact.hitters, strict=True)):
        who = slot + 1, directory.name(hitter), hitter.position, directory.person(hitter).bats
        sample, *rates = astuple(line)
        flag = "thin" if line.thin else ""
        rows.append((*who, sample, flag, *rates, exact.plate_appearances[slot]))
    return ResultTable("hitters", f"Against {exact.stints[0].name}", columns, rows)


def _pitching(stints: Stints, hooked: bool) -> ResultTable:
    rows = [
        (stint.name, stint.until - start)
        for stint, start in zip(stints, (0, *changes_of(stints)), strict=True)
    ]
    title = "Pitching, on average" if hooked else "Pitching"
    return ResultTable("pitching", title, {"Pitcher": Style.TEXT, "Outs": Style.WHOLE}, rows)


def _results(exact: LineupResults, simulated: Simulated | None) -> ResultTable:
    lines = {"Approximate" if exact.approximate else "Exact": exact.line}
    if simulated:
        lines["Simulated"] = simulated.batting.line
    lines |= {"MLB spots, same pitching": exact.mlb_same_pitching, "MLB actual": exact.mlb_actual}
    rows = [(label, *astuple(line)) for label, line in lines.items()]
    return ResultTable("results", "Per 27 outs", {"Line": Style.TEXT} | STAT_COLUMNS, rows)


def _ranks(exact: LineupResults) -> ResultTable:
    return ResultTable(
        "ranks",
        f"Rank among the {len(exact.teams_actual)} teams",
        {"Against": Style.TEXT} | dict.fromkeys(STAT_COLUMNS, Style.WHOLE),
        [
            ("Their spots, same pitching", *exact.ranks_same_pitching.values()),
            ("Their actual batting", *exact.ranks_actual.values()),
        ],
    )


def _teams(name: str, title: str, lines: dict[str, StatLine]) -> ResultTable:
    rows = [(team, *astuple(lines[team])) for team in sorted(lines, key=lambda t: -lines[t].runs)]
    return ResultTable(name, title, {"Team": Style.TEXT} | STAT_COLUMNS, rows)
