"""The scenario of a game that keywords ask for: who plays, and from what moment."""

from dataclasses import replace
from datetime import date

from datastore.analysis.pitching.staff import with_starter
from datastore.clubs.directory import Directory
from datastore.clubs.league import Clubs, club_of, clubs_of
from datastore.clubs.pairings import game_of, with_likely_lineups
from datastore.clubs.real_games import find_real_game, scenario_of
from datastore.clubs.situation_text import GAME_KEYS, read_inning, used_by_team, with_situation
from datastore.clubs.team_years import find_clubs, in_era
from datastore.clubs.weather_text import with_typed
from datastore.effects.weather import GameWeather
from datastore.queries.caller import Caller
from datastore.queries.keywords import (
    GameKeywords,
    Names,
    SituationKeywords,
    WeatherKeywords,
    names_in,
)
from datastore.queries.settings import after_moves, opened, settings_of
from datastore.record.sides import SIDE_NAMES
from datastore.seasons.days import day_in, year_in
from datastore.seasons.library import Library
from engine.baseball import AWAY, SLOTS
from engine.errors import BadInputError
from engine.scenario import Plan, Scenario, Settings, Side


def game_scenario(
    caller: Caller,
    away: str | None,
    home: str | None,
    given: GameKeywords,
    *,
    start: Scenario | str | None = None,
    real_game: str | None = None,
    day: date | str | None = None,
) -> Scenario:
    """Two teams on a day, a real game or the scenario to `start` from, changed by the keywords."""
    library = caller.library
    saved = opened(caller, start, given, keeps_situation=away is None and real_game is None)
    if away is not None and home is not None and real_game is None:
        scenario = _paired(library, saved, (away, home), day, given)
    elif away is None and home is None and real_game is not None:
        settings = saved.settings if saved else settings_of(library, given)
        game = find_real_game(library.season(settings.season), real_game)
        scenario = scenario_of(library, settings, game)
        scenario = scenario.with_settings(park=settings.park) if given.get("park") else scenario
    elif away is None and home is None and saved:
        scenario = saved
    else:
        raise BadInputError("give two teams, as in NYY BOS, or else --real-game or --scenario")
    return _changed(caller, scenario, given, lineups_follow=away is not None)


def edited(
    caller: Caller,
    scenario: Scenario,
    teams: tuple[str | None, str | None],
    day: date | str | None,
    given: GameKeywords,
) -> Scenario:
    """The scenario, changed. A new team starts its side afresh, and a new day starts both."""
    is_afresh, library = day is not None or teams != (None, None), caller.library
    before = opened(caller, scenario, given, keeps_situation=not is_afresh)
    assert before
    after = before
    if is_afresh:
        if scenario.real_game and "park" not in given:
            before = before.with_settings(park=None)
        away, home = (
            old.team if new is None else new for new, old in zip(teams, before.sides, strict=True)
        )
        after = fresh = _paired(library, before, (away, home), day or before.day, given)
        for index, side in enumerate(in_era(before, fresh.settings.season).sides):
            if day is None and teams[index] is None:
                kept = after.with_side(index, replace(side, team=fresh.sides[index].team))
                after = with_likely_lineups(library, before, kept)
    return _changed(caller, after, given, lineups_follow=True)


def with_hitters(library: Library, scenario: Scenario, side: Side, hitters: Names) -> Side:
    """The side with those nine hitters, or with nine of one and no bench."""
    is_with_commas = isinstance(hitters, str) and ";" not in hitters
    names = names_in(str(hitters).split(",") if is_with_commas else hitters)
    if len(names) not in (1, SLOTS):
        raise BadInputError(f'give {SLOTS} hitters as "A;B;…", or one for all, not {len(names)}')
    lineup = tuple(map(Directory.of(library, scenario.settings).of_team(side.team).hitter, names))
    if len(set(lineup)) == 1:
        return replace(side.with_lineup(lineup[:1] * SLOTS, "your order"), bench=())
    bench = club_of(library, scenario, side.team).bench(lineup)
    return replace(side.with_lineup(lineup, "your order"), bench=bench)


def _paired(
    library: Library,
    saved: Scenario | None,
    names: tuple[str, str],
    day: date | str | None,
    given: GameKeywords,
) -> Scenario:
    season = given.get("season")
    year = saved.settings.season if saved else season or year_in(day) or library.default_year()
    teams, era = find_clubs(library, names, year, season)
    morning = None if day is None else day_in(era, str(day))
    if saved is None:
        return game_of(Clubs(library, settings_of(library, given, Settings(era)), morning), *teams)
    saved = in_era(saved, era)
    game = game_of(Clubs(library, saved.settings, morning, saved.moves), *teams)
    # A real game's weather was that day's; the user's own goes with his other settings.
    return game if saved.real_game else replace(game, weather=saved.weather)


def _changed(
    caller: Caller, scenario: Scenario, given: GameKeywords, *, lineups_follow: bool
) -> Scenario:
    """With `lineups_follow`, a likely lineup changes when the hand of the starter it faces does."""
    library = caller.library
    before = scenario = after_moves(caller, given, scenario)
    directory = clubs_of(library, scenario).directory
    for index, pitcher in enumerate((given.get("away_pitcher"), given.get("home_pitcher"))):
        side = scenario.sides[index]
        if pitcher is not None:
            starter = directory.of_team(side.team).pitcher(str(pitcher))
            side = with_starter(side, starter).with_pitching(bullpen=side.team)
        side = side.with_pitching(plan=Plan(given.get("plan", side.pitching.plan)))
        scenario = scenario.with_side(index, side)
    if lineups_follow:
        scenario = with_likely_lineups(library, before, scenario)
    for index, hitters in enumerate((given.get("away_hitters"), given.get("home_hitters"))):
        if hitters is not None:
            side = with_hitters(library, scenario, scenario.sides[index], hitters)
            scenario = scenario.with_side(index, side)
    if "dh" in given:
        scenario = scenario.with_settings(designated_hitter=given["dh"])
    if "automatic_runner" in given:
        scenario = scenario.with_settings(automatic_runner=given["automatic_runner"])
    return _in_situation(library, _in_weather(scenario, given), given)


def _in_weather(scenario: Scenario, given: WeatherKeywords) -> Scenario:
    """The scenario, with these keywords typed over its weather."""
    typed = {name: str(x) for name, x in given.items() if name in WeatherKeywords.__annotations__}
    if typed and not GameWeather.is_on(scenario.settings):
        raise BadInputError(f"the weather effect is off; drop --{min(typed)}")
    return replace(scenario, weather=with_typed(scenario.weather, **typed))


def _in_situation(library: Library, scenario: Scenario, given: SituationKeywords) -> Scenario:
    """The scenario, with these keywords typed over any situation that it has."""
    side = scenario.situation.side if scenario.situation else AWAY
    side = read_inning(given["inning"])[1] if given.get("inning") else side
    keys = {key: key for key in GAME_KEYS} | {
        "up": f"{SIDE_NAMES[side]}_up",
        "other_pitcher": f"{SIDE_NAMES[side]}_pitcher",
        "other_pitch_count": f"{SIDE_NAMES[side]}_pitch_count",
        "other_up": f"{SIDE_NAMES[1 - side]}_up",
        "pitcher": f"{SIDE_NAMES[1 - side]}_pitcher",
        "pitch_count": f"{SIDE_NAMES[1 - side]}_pitch_count",
    }
    typed = {keys[name]: _text(value) for name, value in given.items() if name in keys}
    if "used" in given:
        used = given["used"]
        text = used if isinstance(used, str) else ";".join(names_in(used))
        typed |= used_by_team(library, scenario, text)
    return with_situation(library, scenario, typed) if typed else scenario


def _text(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
