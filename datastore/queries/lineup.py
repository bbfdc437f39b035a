"""One lineup for 27 outs, exactly and by simulation."""

from dataclasses import asdict
from typing import Any

from datastore.analysis.lineup.results import (
    LineupResults,
    SimulatedResults,
    exact_results,
    simulated_results,
)
from datastore.clubs.directory import Directory
from datastore.queries.caller import Answer, Caller
from datastore.queries.matchup import heading
from datastore.queries.settings import (
    from_first_pitch,
)
from datastore.reports.lineup import detail_tables, lineup_tables
from engine.scenario import Scenario


async def lineup(caller: Caller, scenario: Scenario) -> Answer:
    library, scenario = caller.library, from_first_pitch(caller, scenario)
    exact = exact_results(library, scenario)
    with caller.progress_bar("Simulating") as progress:
        simulated = await simulated_results(
            library, scenario, threads=caller.threads, progress=progress
        )
    return Answer(
        _document(Directory.of(library, scenario.settings), scenario, exact, simulated),
        lineup_tables(library, scenario, exact, simulated),
        heading=[*heading(library, scenario), "", *_summary(exact, simulated)],
        details=lambda: detail_tables(exact, simulated),
    )


def _summary(exact: LineupResults, simulated: SimulatedResults) -> list[str]:
    kind = "approximately, over simulated exits" if exact.approximate else "exactly"
    sample = f"± {simulated.runs_se:.3f} in {simulated.games:,} simulated games"
    lines = [
        f"{exact.line.runs:.3f} runs per 27 outs {kind}; {simulated.batting.line.runs:.3f} "
        + (sample if simulated.games > 1 else "in one simulated game")
    ]
    if exact.pitcher_effect:
        lines.append(
            f"{exact.pitcher_effect:+.3f} runs from facing this pitching, not MLB's average"
        )
    if starts := simulated.starts:
        lines.append(f"The starter lasted {starts.outs:.1f} outs and {starts.pitches:.0f} pitches")
    return lines


def _document(
    directory: Directory, scenario: Scenario, exact: LineupResults, simulated: SimulatedResults
) -> dict[str, Any]:
    starts = simulated.starts
    hitters = zip(scenario.offense.lineup, exact.hitters, strict=True)
    return {
        "season": scenario.settings.season,
        "model": scenario.settings.model,
        "team": scenario.offense.team,
        "plan": scenario.defense.pitching.plan,
        "pitching": [{"name": stint.name, "until_out": stint.until} for stint in exact.stints],
        "hitters": [
            {"name": directory.spelling(hitter), **asdict(line), "thin": line.thin}
            for hitter, line in hitters
        ],
        "exact": asdict(exact.line)
        | {
            "approximate": exact.approximate,
            "distribution": exact.distribution,
            "pitcher_effect": exact.pitcher_effect,
        },
        "simulated": asdict(simulated.batting.line)
        | {
            "games": simulated.games,
            "runs_se": simulated.runs_se,
            "distribution": simulated.distribution,
            "starter": starts and {"outs": starts.outs, "pitches": starts.pitches},
        },
        "ranks": {"actual": exact.ranks_actual, "same_pitching": exact.ranks_same_pitching},
    }
