"""A player's card: the figures that drive the game, as ratings against the league."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from datastore.analysis.players.projected import neutral_matchups
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.gamelog.schema import FIELDERS
from datastore.models.defense.fielding import Fielding
from datastore.models.pitches.pitch_fit import STARTER
from datastore.models.pitches.profiles import (
    RISE,
    RUN,
    VELOCITY,
    contact_tracked,
    is_his_own,
    league_figures,
    pitches_tracked,
    role_of,
)
from datastore.models.ratings import scales
from datastore.models.ratings.edits import (
    POINTS_A_STEP,
    glove_of,
    repertoire_of,
    running_odds_of,
    wear_of,
)
from datastore.models.ratings.fit import RATINGS_FIT
from datastore.seasons.library import Library
from datastore.simulation.matchups import Matchups
from engine import pools
from engine.arrays import Floats
from engine.baseball import LEFT, POSITION_NAMES, RIGHT, Event
from engine.pitches.kinds import NAMES
from engine.scenario import Hitter, Pitcher, Settings

# Real players are rated as scouts do. Edits can go beyond.
LOWEST, AVERAGE, HIGHEST = 20, 50, 80
_RARE_PITCH = 0.01
_SEASON_GAMES = 150
_OUTCOME_WORDS = {Event.STRIKEOUT: "strikeouts", Event.HOME_RUN: "home runs", Event.WALK: "walks"}

# In standard deviations from the league's, and in words.
Figure = tuple[float, str]


@dataclass(frozen=True)
class Rating:
    name: str
    own: int
    added: float
    figure: str  # with the edits

    @property
    def value(self) -> float:
        return self.own + self.added


@dataclass(frozen=True)
class Card:
    name: str
    about: str
    ratings: tuple[Rating, ...]
    woba: float  # his own, or what he allows, against average opponents in no park
    unedited_woba: float
    tracking: ResultTable  # his repertoire, or his batted balls; the title says where it comes from


def card_of(library: Library, settings: Settings, player: Hitter | Pitcher) -> Card:
    matchups = neutral_matchups(library, settings)
    unedited, added = replace(player, ratings=()), dict(player.ratings)
    own, edited = _figures(matchups, unedited), _figures(matchups, player)
    ratings = (
        Rating(name, _on_scale(own[name][0]), added.get(name, 0), words)
        for name, (_, words) in edited.items()
    )
    woba, unedited_woba = (
        float(_chances(matchups, each) @ matchups.league.woba_weights)
        for each in (player, unedited)
    )
    tracking = _batted_balls if isinstance(player, Hitter) else _repertoire
    name, about = matchups.directory.name(player), _about(matchups, player)
    return Card(name, about, tuple(ratings), woba, unedited_woba, tracking(matchups, player))


def _on_scale(deviations: float) -> int:
    return min(max(round(AVERAGE + POINTS_A_STEP * deviations), LOWEST), HIGHEST)


def _about(matchups: Matchups, player: Hitter | Pitcher) -> str:
    person = matchups.directory.person(player)
    if isinstance(player, Hitter):
        job, hand = player.position or person.position, person.bats and f"bats {person.bats}"
    else:
        job, hand = role_of(person), person.throws and f"throws {person.throws}"
    return " · ".join(filter(None, [f"{person.season} {person.team}", job, hand]))


def _chances(matchups: Matchups, player: Hitter | Pitcher) -> Floats:
    if isinstance(player, Hitter):
        return matchups.chances([player], [Pitcher(pools.AVERAGE)])[0, 0]
    return matchups.chances([Hitter(pools.AVERAGE)], [player])[0, 0]


def _figures(matchups: Matchups, player: Hitter | Pitcher) -> dict[str, Figure]:
    if isinstance(player, Hitter):
        batting = {
            name: _by_outcome(matchups, player, name) for name in ("contact", "power", "eye")
        }
        return batting | {
            "speed": _speed(matchups, player),
            "fielding": _fielding(matchups, player),
        }
    control = _by_outcome(matchups, player, "control")
    return _stuff(matchups, player) | {"control": control, "stamina": _stamina(matchups, player)}


def _deviations(matchups: Matchups, rating: str, figure: Any) -> Any:
    scale = matchups.library.fitted(RATINGS_FIT)[rating]
    return (figure - np.array(scale["mean"])) / scale["spread"]


def _by_outcome(matchups: Matchups, player: Hitter | Pitcher, rating: str) -> Figure:
    his, league = _chances(matchups, player), _chances(matchups, Hitter(pools.AVERAGE))
    outcome, _ = scales.BY_OUTCOME[rating]
    words = f"{his[outcome]:.1%} {_OUTCOME_WORDS[outcome]} (MLB {league[outcome]:.1%})"
    return _deviations(matchups, rating, scales.outcome_figure(rating, his, league)), words


def _speed(matchups: Matchups, hitter: Hitter) -> Figure:
    library = matchups.library
    legs = running_odds_of(library, hitter, matchups.directory.person(hitter))
    figure = scales.running_figures(legs) @ library.fitted(RATINGS_FIT)["speed"]["weights"]
    words = f"steals ×{legs.attempt:.1f}, extra bases ×{legs.extra_base:.1f}"
    return _deviations(matchups, "speed", figure), words


def _fielding(matchups: Matchups, hitter: Hitter) -> Figure:
    library, person = matchups.library, matchups.directory.person(hitter)
    positions = map(POSITION_NAMES.index, (hitter.position, person.position))
    position = next((each for each in positions if each in FIELDERS), None)
    if position is None:
        return 0, "has no place in the field"
    glove = glove_of(library, hitter, person, position)
    runs = _SEASON_GAMES * Fielding.of(library, person.season).runs_saved(glove)
    words = f"{runs:+z.1f} runs a season at {POSITION_NAMES[position]}"
    return _deviations(matchups, "fielding", glove.hits_saved), words


def _stuff(matchups: Matchups, pitcher: Pitcher) -> dict[str, Figure]:
    library = matchups.library
    repertoire = repertoire_of(library, pitcher, matchups.directory.person(pitcher))
    velocity, movement = scales.stuff_figures(repertoire, league_figures(library))
    usual = library.fitted(RATINGS_FIT)["velocity"]["mean"]
    person = matchups.directory.person(pitcher)
    if not is_his_own(pitches_tracked(library, person), person):
        return dict.fromkeys(("velocity", "movement"), (0, "not tracked"))
    return {
        "velocity": (
            _deviations(matchups, "velocity", velocity),
            f"{velocity:.1f} mph fresh (MLB {usual:.1f})",
        ),
        "movement": (
            _deviations(matchups, "movement", movement),
            f"{movement:+z.2f} SD of break a pitch",
        ),
    }


def _stamina(matchups: Matchups, pitcher: Pitcher) -> Figure:
    library, person = matchups.library, matchups.directory.person(pitcher)
    starts = role_of(person) == STARTER
    usual = np.exp(library.fitted(RATINGS_FIT)["stamina"]["mean"][starts])
    outings = library.season(person.season).derived(scales.batters_an_outing)
    batters = outings.get((person.id, starts), (usual, 0))[0] / wear_of(library, pitcher, person)
    words = f"{batters:.1f} batters {'a start' if starts else 'a game'} (MLB {usual:.1f})"
    return _deviations(matchups, "stamina", np.log(batters))[int(starts)], words


def _repertoire(matchups: Matchups, pitcher: Hitter | Pitcher) -> ResultTable:
    library, person = matchups.library, matchups.directory.person(pitcher)
    repertoire, tracked = repertoire_of(library, pitcher, person), pitches_tracked(library, person)
    mix = scales.mix_of(repertoire, league_figures(library))
    against = [mix[int(side == repertoire.throws)] for side in (LEFT, RIGHT)]
    shape = repertoire.stuff[:, [VELOCITY, RUN, RISE]]
    rows: list[tuple[Cell, ...]] = [
        (NAMES[each].capitalize(), against[LEFT][each], against[RIGHT][each], *shape[each])
        for each in np.argsort(-mix.sum(axis=0))
        if mix[:, each].max() >= _RARE_PITCH
    ]
    columns = {"Pitch": Style.TEXT, "% vs L": Style.PERCENT, "% vs R": Style.PERCENT}
    columns |= dict.fromkeys(("mph", "Run, in", "Rise, in"), Style.TENTHS)
    source = f"{tracked.sample:,} pitches {tracked.label}" if tracked.year else tracked.label
    if not is_his_own(tracked, person):
        source += ", as he has no tracking within a year"
        if not matchups.settings.generic_pitches:
            source, rows = "not tracked within a year", []
    return ResultTable("repertoire", f"Repertoire: {source}", columns, rows)


def _batted_balls(matchups: Matchups, hitter: Hitter | Pitcher) -> ResultTable:
    library, person = matchups.library, matchups.directory.person(hitter)
    tracked, league = contact_tracked(library, person), league_figures(library)["average_contact"]
    rows: list[tuple[Cell, ...]] = [("MLB", *league.values())]
    source = "generic, as he has no tracking"
    if tracked:
        rows.insert(0, (person.short_name, *tracked.columns(league)[:, 0]))
        source = f"{tracked.sample:,} {tracked.label}"
    columns = {"": Style.TEXT, "Exit mph": Style.TENTHS, "Launch °": Style.TENTHS}
    columns |= dict.fromkeys(("% pulled", "% hard hit"), Style.PERCENT)
    return ResultTable("batted_balls", f"Batted balls: {source}", columns, rows)
