"""Projected standings in words and as a table."""

from datastore.analysis.standings.divisions import Standings
from datastore.files.result_table import ResultTable, Style


def standings_basis(standings: Standings) -> str:
    settings, games = standings.settings, f"{standings.games_simulated:,} games"
    return f"{settings.model} model · {games} from {standings.start}, {settings.games:,} times each"


def standings_table(standings: Standings) -> ResultTable:
    columns = {
        "Race": (Style.TEXT, "group"),
        "Team": (Style.TEXT, "name"),
        **(
            {"W": (Style.WHOLE, "wins"), "L": (Style.WHOLE, "losses")}
            if standings.has_record
            else {}
        ),
        "Exp W": (Style.TENTHS, "expected_wins"),
        "Exp L": (Style.TENTHS, "expected_losses"),
        "Low": (Style.WHOLE, "low"),
        "High": (Style.WHOLE, "high"),
        "First %": (Style.PERCENT, "first"),
        **({"Real W": (Style.WHOLE, "actual_wins")} if standings.is_replay else {}),
    }
    return ResultTable(
        "standings",
        f"{standings.settings.season} standings: four seasons in five end from Low to High",
        {heading: style for heading, (style, _) in columns.items()},
        [[getattr(line, field) for _, field in columns.values()] for line in standings.teams],
    )
