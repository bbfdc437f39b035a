"""The chances that lay behind a play, for the Game Sim's sample games and for Watch."""

from datastore.analysis.watch.odds import REPLAYS, chances_behind, is_matchups_own
from datastore.simulation.prepared_game import PreparedGame
from engine.baseball import OUTCOME_WORDS, OUTCOMES, Event
from engine.game.live import Game
from tui.core.themes import Ink
from tui.screens.dialog import Part
from tui.widgets.charts import Bar, bar_chart
from tui.widgets.drawing import as_text

RARE = 0.005  # among replays, anything less likely is left out unless it happened


def chances_parts(prepared: PreparedGame, game: Game, happened: Event) -> list[Part]:
    """For a `Report`, marking what happened. A play that has to be replayed takes half a second."""
    is_exact = is_matchups_own(game, happened)
    chances = chances_behind(game, happened, prepared.scenario.settings.seed)
    bars = [
        Bar(_label(event), chance, f"{chance:.1%}", marked=event == happened)
        for event, chance in zip(Event, chances, strict=False)
        if is_exact or chance >= RARE or event == happened
    ]
    batter = prepared.squads[game.state.side].hitter_names[game.batter]
    pitcher = prepared.squads[1 - game.state.side].pitcher_names[game.pitcher]
    source = "before the first pitch" if is_exact else f"the next play in {REPLAYS:,} replays"
    return [as_text(f"{batter} against {pitcher}, {source}:", Ink.MUTED), bar_chart(bars)]


def _label(event: Event) -> str:
    if event < OUTCOMES:
        return OUTCOME_WORDS[event] + ", no hit" * (event >= Event.GROUND_BALL)
    return event.name.replace("_", " ").capitalize()
