"""The lines above every view: who plays, and who wins."""

from rich.text import Text

from datastore.analysis.game.results import GameResults
from datastore.clubs.real_games import real_games
from datastore.clubs.team_years import park_of
from datastore.clubs.weather_text import weather_words
from datastore.effects.park import Park
from datastore.reports.situation import situation_in_brief
from datastore.simulation.roofs import weather_played
from engine.baseball import AWAY, HOME
from tui.core.store import Store
from tui.core.themes import Ink
from tui.core.wording import counted, percent
from tui.widgets.drawing import Picture, as_text


def matchup(store: Store) -> Picture:
    """Each team with its starter and where its lineup came from; the park and weather between."""
    scenario, season, directory = store.scenario, store.season, store.directory
    teams = []
    for index, side in enumerate(scenario.sides):
        starter, is_marked = side.pitching.starter, index == scenario.batting
        hand = directory.person(starter).throws
        name = as_text("▸" * is_marked + store.clubs[side.team].name)
        name.stylize(Ink.FIGURE if index == AWAY else f"{Ink.STRONG} {Ink.COOL}")
        teams.append(
            name + as_text(f" {directory.name(starter, short=True)}" + f" ({hand})" * bool(hand))
        )
    park = park_of(store.library, scenario)
    where = store.park_name(park) if Park.is_on(scenario.settings) else ""
    where = ", ".join(filter(None, [where, weather_words(weather_played(store.library, scenario))]))
    origins = [as_text(side.origin, Ink.MUTED) for side in scenario.sides]
    real = real_games(season).get(scenario.real_game or "")
    result = (
        f"Real score: {real.away} {real.away_runs}, {real.home} {real.home_runs}" if real else ""
    )
    if scenario.situation:
        result = situation_in_brief(scenario.situation)

    def draw(width: int, _: int) -> list[Text]:
        return [
            _spread(width, teams[AWAY], as_text(f"at {where}".strip(), Ink.MUTED), teams[HOME]),
            _spread(width, origins[AWAY], Text(result, Ink.STRONG), origins[HOME]),
        ]

    return draw


def win_bar(results: GameResults) -> Picture:
    away, home = (f"{percent(results.win(side))}%" for side in (AWAY, HOME))
    error = f"  ±{100 * results.win_error:.1f} in {counted(results.games, 'game')}"

    def draw(width: int, _: int) -> list[Text]:
        room = max(2, width - len(away) - len(home) - len(error) - 2)
        filled = round(room * results.win(AWAY))
        return [
            Text.assemble(
                (f"{away} ", Ink.FIGURE),
                ("█" * filled, Ink.ACCENT),
                ("▒" * (room - filled), Ink.COOL),
                (f" {home}", f"{Ink.STRONG} {Ink.COOL}"),
                (error, Ink.MUTED),
            )
        ]

    return draw


def _spread(width: int, left: Text, middle: Text, right: Text) -> Text:
    room = max(1, width - left.cell_len - right.cell_len - 2)
    middle = middle.copy()
    middle.truncate(room, overflow="ellipsis")
    middle.align("center", room)
    return Text.assemble(left, " ", middle, " ", right)
