"""Picks a team of any year, and offers to download a season that isn't at hand."""

import re
from collections.abc import Callable
from datetime import date

from datastore.clubs.team_years import typed_year
from datastore.files.result_table import Style
from datastore.seasons.games import TEAMS
from datastore.seasons.library import Library
from datastore.sources.availability import check_year
from engine.errors import BadInputError
from engine.scenario import MLB, split_year, with_year
from tui.core.shell import Shell
from tui.screens.picker import Choices, Picker, matching

COLUMNS = dict.fromkeys(("Team", "", "Record"), Style.TEXT)
HINT = "A team; yankees@1961 for another year, or yankees@ for every year"


def pick_team(
    shell: Shell,
    title: str,
    current: str | None,
    then: Callable[[str], object],
    *,
    first: Choices[str] = (),
    league: bool = True,
) -> None:
    """Call `then` with an abbreviation, with @YEAR if it is not of the scenario's season.

    The `first` choices are listed above the teams, and MLB below them if `league`.
    """
    library, era = shell.store.library, shell.store.scenario.settings.season

    def teams_of(year: int) -> Choices[str]:
        teams = library.derived(_teams, year, era)
        return teams if league else teams[:-1]

    def search(text: str) -> Choices[str | int]:
        name, year = typed_year(text)
        if year and year not in library.years():
            return [_download_offer(year, shell.guest)]
        if year:
            return matching(name, teams_of(year))
        if begun := re.fullmatch(r"(.*)@([0-9]{0,3})", text):
            years = [each for each in reversed(library.years()) if str(each).startswith(begun[2])]
            return matching(begun[1], [team for each in years for team in teams_of(each)])
        own = [team for team in teams_of(current_year or era) if team[0] == current]
        return matching(
            text, list(dict([*first, *own * bool(current_year), *teams_of(era)]).items())
        )

    async def chosen(answer: str | int) -> None:
        if isinstance(answer, str):
            then(answer)
        elif tab := await shell.show_tab("data"):
            await tab.app.run_action(f"add({answer})", tab)

    code, current_year = split_year(current or "")
    if current_year == era:
        current, current_year = code, None
    shell.ask(Picker[str | int](title, COLUMNS, search, hint=HINT, current=current), chosen)


def _teams(library: Library, year: int, era: int) -> Choices[str]:
    """A season's teams, and last its league average."""
    table = library.season(year).table(TEAMS)
    names = table["city"] + " " + table["nickname"]
    records = table["wins"].astype(str) + "–" + table["losses"].astype(str)
    rows = [*zip(table["team"], names, records, strict=True), (MLB, "League average", "")]
    keys = [with_year(code, None if year == era else year) for code, _, _ in rows]
    return [(key, (key, name, record)) for key, (_, name, record) in zip(keys, rows, strict=True)]


def _download_offer(year: int, guest: bool) -> tuple[int, tuple[str, str, str]]:
    check_year(year, date.today())
    if guest:
        raise BadInputError(f"{year} is not at hand")
    return year, (str(year), "Not at hand: download this season…", "")
