"""A season's validation in words and tables."""

from datastore.analysis.validation.comparison import Validation
from datastore.files.result_table import Cell, ResultTable, Style


def validation_heading(found: Validation) -> list[str]:
    saves = (each.leading_share_of_saves for each in (found.simulated, found.actual))
    firsts = (each.scoreless_first for each in (found.simulated, found.actual))
    return [
        f"{found.season}, {found.model} model: {found.games:,} games, {found.replays:,} times each",
        "",
        f"Run expectancy is off by {found.run_expectancy_error:.3f} runs on average, "
        f"and win expectancy by {100 * found.win_expectancy_error:.2f} points.",
        "A team's leading reliever has {:.0%} of its saves, and really had {:.0%}.".format(*saves),
        "The first inning is scoreless in {:.1%} of games, and really was in {:.1%}.".format(
            *firsts
        ),
    ]


def validation_tables(validation: Validation) -> list[ResultTable]:
    def beside(name: str, title: str, heading: str, style: Style) -> ResultTable:
        simulated, actual = (
            getattr(each, name) for each in (validation.simulated, validation.actual)
        )
        rows = [[key.replace("_", " "), value, actual[key]] for key, value in simulated.items()]
        return ResultTable(
            name, title, {heading: Style.TEXT, "Simulated": style, "Actual": style}, rows
        )

    fits: list[list[Cell]] = [
        [name.replace("_", " "), value] for name, value in validation.r_squared.items()
    ]
    return [
        beside("share_of_games", "Share of games, %", "Games", Style.PERCENT),
        beside("per_team_game", "Per team and game", "Figure", Style.THOUSANDTHS),
        _by_inning(validation),
        beside("outcomes", "Outcomes, %", "Outcome", Style.PERCENT),
        beside("run_expectancy", "Run expectancy, innings 1–8", "Bases:outs", Style.THOUSANDTHS),
        beside("team_wins", "Wins", "Team", Style.TENTHS),
        ResultTable(
            "r_squared",
            "Regulars' simulated rates against their inputs, and wins against real ones",
            {"Figure": Style.TEXT, "R²": Style.RATE},
            fits,
        ),
    ]


def _by_inning(validation: Validation) -> ResultTable:
    runs = {
        f"{side.capitalize()} {name}": figures.by_inning[side]
        for side in validation.actual.by_inning
        for name, figures in (("simulated", validation.simulated), ("actual", validation.actual))
    }
    columns = {"Inning": Style.TEXT} | dict.fromkeys(runs, Style.THOUSANDTHS)
    rows = [[str(at), *row] for at, row in enumerate(zip(*runs.values(), strict=True), 1)]
    return ResultTable("by_inning", "Runs a game, by inning", columns, rows)
