"""Finds teams and parks as people type them."""

from rapidfuzz import process

from datastore.players.names import fold
from datastore.seasons.season import Season
from engine.errors import BadInputError
from engine.scenario import MLB, NEUTRAL_PARK

# Other sites' abbreviations, and the Athletics' before and after they left Oakland.
OTHER_CODES = {
    "ari": "az", "chw": "cws", "kcr": "kc", "sdp": "sd", "sfg": "sf", "tbr": "tb", "wsn": "wsh",
    "oak": "ath", "ath": "oak",
}  # fmt: skip


def find_team(season: Season, text: str) -> str:
    """The abbreviation for an abbreviation, a nickname, a city or both."""
    teams = season.table("teams")
    spellings = [
        teams["team"],
        teams["retrosheet"],
        teams["nickname"],
        teams["city"] + " " + teams["nickname"],
        teams["city"],
    ]
    wanted = fold(text)
    if wanted == fold(MLB):
        return MLB
    for name in filter(None, (wanted, OTHER_CODES.get(wanted))):
        for spelling in spellings:
            found = teams["team"][spelling.map(fold) == name].tolist()
            if len(found) > 1:
                raise BadInputError(f"{text!r} could be {' or '.join(found)}; give one of those")
            if found:
                return found[0]
    raise BadInputError(
        f"no team {text!r} in {season.year}; use {MLB} or {', '.join(season.teams)}"
    )


def home_park(season: Season, team: str) -> str:
    return season.derived(_home_parks).get(team) or NEUTRAL_PARK


def park_names(season: Season) -> dict[str, str]:
    """Names by id, the most used first."""
    parks = season.table("parks")
    return {NEUTRAL_PARK: "Neutral park"} | dict(zip(parks["park"], parks["name"], strict=True))


def find_park(season: Season, text: str) -> str:
    """The id for a park's id, part of its name, or its team."""
    names, wanted = park_names(season), fold(text)
    if by_id := [park for park in names if fold(park) == wanted]:
        return by_id[0]
    try:
        return home_park(season, find_team(season, text))
    except BadInputError:
        found = [park for park, name in names.items() if f" {wanted}" in f" {fold(name)}"]
    if len(found) == 1:
        return found[0]
    nearest, *_ = process.extractOne(text, list(names.values()), processor=fold)
    raise BadInputError(f"no one park is {text!r} in {season.year}; did you mean {nearest}?")


def _home_parks(season: Season) -> dict[str, str]:
    teams = season.table("teams")
    return dict(zip(teams["team"], teams["park"], strict=True))
