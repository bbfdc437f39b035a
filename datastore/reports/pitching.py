"""The Pitching tab's results as tables."""

from collections.abc import Sequence
from dataclasses import astuple

from datastore.analysis.pitching.lines import qualities, runs_per_nine
from datastore.analysis.pitching.results import Lengths
from datastore.analysis.pitching.staff import Member
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.simulation.matchups import Matchups
from datastore.simulation.plans import PLAN_NAMES
from engine.scenario import Plan

STAFF_COLUMNS = (
    dict.fromkeys(("Role", "Pitcher", "T", "Team"), Style.TEXT)
    | {"G": Style.WHOLE, "GS": Style.WHOLE, "IP": Style.INNINGS, "RA9": Style.HUNDREDTHS}
    | {"wOBA": Style.RATE, "SD": Style.TENTHS}
    | dict.fromkeys(("K%", "BB%", "HR%"), Style.PERCENT)
)


def staff_table(matchups: Matchups, staff: Sequence[Member]) -> ResultTable:
    rows: list[tuple[Cell, ...]] = []
    modeled = qualities(matchups, [member.pitcher for member in staff])
    for member, quality in zip(staff, modeled, strict=True):
        person = matchups.directory.person(member.pitcher)
        season = matchups.library.season(person.season)
        used = person.games_pitched, person.starts, person.outs, runs_per_nine(season, person)
        role = member.role if member.available else "out"
        who = role, matchups.directory.name(member.pitcher), person.throws, person.team
        rows.append((*who, *(used if person.games_pitched else [None] * 4), *astuple(quality)))
    return ResultTable("staff", "Real use, and modeled rates against MLB", STAFF_COLUMNS, rows)


def lengths_table(lengths: Lengths) -> ResultTable:
    simulated = {"This plan": lengths.planned, "Hook": lengths.hooked}
    rows: list[tuple[Cell, ...]] = [
        (label, starts.outs, starts.pitches) for label, starts in simulated.items() if starts
    ]
    real = lengths.real
    rows.append(("Real", real["outs"].mean(), real.loc[real["pitches"] >= 0, "pitches"].mean()))
    columns = {"Start": Style.TEXT, "Outs": Style.TENTHS, "Pitches": Style.WHOLE}
    return ResultTable("start_lengths", "His average start, simulated and real", columns, rows)


def real_starts_table(lengths: Lengths) -> ResultTable:
    real = lengths.real.iloc[::-1]
    pitches = [None if count < 0 else count for count in real["pitches"].tolist()]
    figures = (real[name].tolist() for name in ("team", "outs", "batters", "runs"))
    rows = list(zip(real["date"].dt.strftime("%Y-%m-%d").tolist(), *figures, pitches, strict=True))
    columns = {"Date": Style.TEXT, "Team": Style.TEXT, "IP": Style.INNINGS}
    columns |= dict.fromkeys(("BF", "R", "Pitches"), Style.WHOLE)
    return ResultTable("real_starts", "Real starts", columns, rows)


def plans_table(runs: dict[Plan, float]) -> ResultTable:
    rows = [(PLAN_NAMES[plan], allowed) for plan, allowed in runs.items()]
    return ResultTable(
        "plans", "Runs by plan", {"Plan": Style.TEXT, "Runs": Style.HUNDREDTHS}, rows
    )
