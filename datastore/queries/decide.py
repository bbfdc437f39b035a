"""Each manager's moves at one moment of a game, weighed."""

from dataclasses import replace
from functools import partial

from datastore.analysis.watch import choices
from datastore.analysis.watch.game import WatchedGame
from datastore.analysis.watch.tomorrow import cost_tomorrow
from datastore.queries.caller import Answer, Caller
from datastore.reports.broadcast import Broadcast
from datastore.reports.dugout import dugout_table, move_document
from datastore.reports.situation import situation_document, situation_lines
from datastore.simulation.prepared_game import prepare
from engine.baseball import AWAY, HOME
from engine.errors import BadInputError
from engine.scenario import Scenario
from engine.situation import Situation

FEWEST_GAMES = 4 * choices.BATCH  # errors come from the spread between batches


async def decide(caller: Caller, scenario: Scenario) -> Answer:
    scenario = replace(scenario, situation=scenario.situation or Situation())
    settings = scenario.settings
    if settings.games < FEWEST_GAMES:
        raise BadInputError(f"weighing moves takes --games {FEWEST_GAMES} or more")
    games = -(-settings.games // choices.BATCH) * choices.BATCH
    prepared = prepare(caller.library, scenario)
    broadcast = Broadcast(WatchedGame(prepared, managed=(AWAY, HOME)))
    live, batting = broadcast.game.live, broadcast.book.state.side
    caller.notice(*prepared.notices())
    if any(live.count):
        caller.notice("Relievers, fielders and pinch hitters are weighed only at 0-0.")
    sides = [side for side in (batting, 1 - batting) if any(choices.options(live, side))]
    values: dict[int, list[choices.MoveValue]] = {}
    with caller.progress_bar("Weighing the moves") as progress:
        for done, side in enumerate(sides):
            tomorrow = partial(cost_tomorrow, prepared, side)
            async for so_far in choices.weigh_choices(
                live, side, settings.seed, games, tomorrow, threads=caller.threads
            ):
                values[side] = so_far
                progress(done * games + so_far[0].games, len(sides) * games)
    document = {
        "season": settings.season,
        "model": settings.model,
        "games": games,
        "situation": situation_document(prepared),
        "moves": [move_document(broadcast, side, each) for side in sides for each in values[side]],
    }
    source = f"{settings.season}, {settings.model} model, {games:,} endings for each move"
    tables = [dugout_table(broadcast, side, values[side]) for side in sides]
    return Answer(document, tables, heading=[*situation_lines(prepared), source])
