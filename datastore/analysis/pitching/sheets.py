"""The Pitching tab's results as tables."""

from collections.abc import Sequence
from dataclasses import astuple

from datastore.analysis.lineup.plans import PLAN_NAMES
from datastore.analysis.pitching.lines import qualities, runs_per_nine
from datastore.analysis.pitching.results import Lengths
from datastore.analysis.pitching.staff import Member
from datastore.models.matchups import Matchups
from datastore.sheets import Cell, Sheet, Style
from engine.scenario import Plan

STAFF_COLUMNS = (
    dict.fromkeys(("Role", "Pitcher", "T", "Team"), Style.TEXT)
    | {"G": Style.WHOLE, "GS": Style.WHOLE, "IP": Style.INNINGS, "RA9": Style.HUNDREDTHS}
    | {"wOBA": Style.RATE, "SD": Style.TENTHS}
    | dict.fromkeys(("K%", "BB%", "HR%"), Style.PERCENT)
)


def staff_sheet(matchups: Matchups, staff: Sequence[Member]) -> Sheet:
    rows: list[tuple[Cell, ...]] = []
    modeled = qualities(matchups, [member.pitcher for member in staff])
    for member, quality in zip(staff, modeled, strict=True):
        person = matchups.directory.person(member.pitcher)
        season = matchups.library.season(person.season)
        used = person.games_pitched, person.starts, person.outs, runs_per_nine(season, person)
        role = member.role if member.available else "out"
        who = role, matchups.directory.name(member.pitcher), person.throws, person.team
        rows.append((*who, *(used if person.games_pitched else [None] * 4), *astuple(quality)))
    return Sheet("staff", "Real use, and modeled rates against MLB", STAFF_COLUMNS, rows)


def lengths_sheet(lengths: Lengths) -> Sheet:
    simulated = {"This plan": lengths.planned, "Hook": lengths.hooked}
    rows: list[tuple[Cell, ...]] = [
        (label, starts.outs, starts.pitches) for label, starts in simulated.items() if starts
    ]
    real = lengths.real
    rows.append(("Real", real["outs"].mean(), real.loc[real["pitches"] >= 0, "pitches"].mean()))
    columns = {"Start": Style.TEXT, "Outs": Style.TENTHS, "Pitches": Style.WHOLE}
    return Sheet("start_lengths", "His average start, simulated and real", columns, rows)


def real_starts_sheet(lengths: Lengths) -> Sheet:
    real = lengths.real.iloc[::-1]
    pitches = [None if count < 0 else count for count in real["pitches"].tolist()]
    figures = (real[name].tolist() for name in ("team", "outs", "batters", "runs"))
    rows = list(zip(real["date"].dt.strftime("%Y-%m-%d").tolist(), *figures, pitches, strict=True))
    columns = {"Date": Style.TEXT, "Team": Style.TEXT, "IP": Style.INNINGS}
    columns |= dict.fromkeys(("BF", "R", "Pitches"), Style.WHOLE)
    return Sheet("real_starts", "Real starts", columns, rows)


def plans_sheet(runs: dict[Plan, float]) -> Sheet:
    rows = [(PLAN_NAMES[plan], allowed) for plan, allowed in runs.items()]
    return Sheet("plans", "Runs by plan", {"Plan": Style.TEXT, "Runs": Style.HUNDREDTHS}, rows)
