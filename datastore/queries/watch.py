"""One simulated game, pitch by pitch."""

from datastore.analysis.watch.game import WatchedGame
from datastore.queries.caller import Answer, Caller
from datastore.reports.broadcast import Broadcast
from datastore.reports.recap import recap_document, recap_tables
from datastore.simulation.pitch_level import tracking_notices
from datastore.simulation.prepared_game import prepare
from engine.scenario import Scenario


def watched(caller: Caller, scenario: Scenario) -> Broadcast:
    """The game, before its first pitch."""
    game = WatchedGame(prepare(caller.library, scenario))
    caller.notice(*game.prepared.notices(), *tracking_notices(game.prepared))
    return Broadcast(game)


def recap(broadcast: Broadcast) -> Answer:
    """Play the game to its end."""
    broadcast.game.finish()
    broadcast.game.compute_odds()
    return Answer(recap_document(broadcast), recap_tables(broadcast))
