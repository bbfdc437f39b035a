"""Every season table and every fit that the models own. Effects list their own."""

from datastore.models.context import exposure, parks, roles
from datastore.models.defense.counts import FIELDING, TEAM_FIELDING
from datastore.models.defense.errors import ERRORS_FIT
from datastore.models.defense.fit import DEFENSE_FIT
from datastore.models.hook import tables as hook
from datastore.models.hook.fit import HOOK_FIT
from datastore.models.hook.october import OCTOBER_FIT
from datastore.models.league import advancement, base_out, run_values
from datastore.models.manager import exits, hitters, rest, win_expectancy
from datastore.models.manager.relievers_fit import RELIEVERS_FIT
from datastore.models.manager.tactics_fit import TACTICS_FIT
from datastore.models.pitches.fit import PITCHES_FIT
from datastore.models.pitches.tallies import CONTACT, REPERTOIRES
from datastore.models.rates import power, quality
from datastore.models.rates.per_pitch.fit import PER_PITCH_FIT
from datastore.models.rates.per_pitch.tables import COUNT_OPTIONS, PLAYER_OPTIONS
from datastore.models.rates.projected.fit import PROJECTION_FIT
from datastore.models.rates.projected.pooled import POOL_MEMBERS
from datastore.models.rates.projected.tables import PERIPHERAL_COUNTS, PERIPHERAL_NOISE
from datastore.models.rates.projected.tracking import TRACKING_COUNTS, TRACKING_NOISE
from datastore.models.ratings.fit import RATINGS_FIT
from datastore.models.rosters.fit import LINEUPS_FIT
from datastore.models.running.counts import RUNNING_COUNTS
from datastore.seasons import counts, game_totals, games, official_lines, outings, playing_time
from datastore.seasons.game_weather import GAME_WEATHER
from datastore.seasons.line_scores import LINE_SCORES

MODEL_TABLES = (
    *(games.GAMES, games.PARKS, games.TEAMS, game_totals.GAME_TOTALS),
    *(GAME_WEATHER, LINE_SCORES),
    *(playing_time.APPEARANCES, playing_time.PEOPLE, outings.OUTINGS),
    *(counts.OUTCOME_COUNTS, counts.LEAGUE_OUTCOMES),
    *(official_lines.BATTING_LINES, official_lines.PITCHING_LINES, official_lines.PLATOON_LINES),
    *(advancement.MOVES, base_out.BASE_OUT_RATES, run_values.RUN_EXPECTANCY, run_values.WOBA),
    *(exposure.EXPOSURE, parks.PARK_COUNTS, roles.ROLE_COUNTS),
    *(FIELDING, TEAM_FIELDING, RUNNING_COUNTS),
    *(hook.INNING_RUNS, hook.PITCH_COUNTS, hook.TYPICAL_OUTINGS, hook.TYPICAL_STARTS),
    *(exits.RELIEVER_EXITS, hitters.TACTIC_COUNTS, rest.REST_COUNTS, win_expectancy.WIN_EXPECTANCY),
    *(CONTACT, REPERTOIRES),
    *(power.POWER_AXIS, quality.PITCHER_TALENT, COUNT_OPTIONS, PLAYER_OPTIONS),
    *(PERIPHERAL_COUNTS, PERIPHERAL_NOISE, POOL_MEMBERS, TRACKING_COUNTS, TRACKING_NOISE),
)
# A fit may use those before it.
MODEL_FITS = (
    DEFENSE_FIT,
    ERRORS_FIT,
    HOOK_FIT,
    OCTOBER_FIT,
    LINEUPS_FIT,
    PER_PITCH_FIT,
    PITCHES_FIT,
    PROJECTION_FIT,
    RATINGS_FIT,
    RELIEVERS_FIT,
    TACTICS_FIT,
)
