"""The chances that lay behind a play, for the Game Sim's sample games and for Watch."""

from datastore.analysis.watch.odds import REPLAYS, chances_behind, is_matchups_own
from datastore.simulation.prepared_game import PreparedGame
from engine.baseball import OUTCOME_WORDS, OUTCOMES, Event
from engine.game.live import Play
from tui.core.themes import Ink
from tui.screens.dialog import Part
from tui.widgets.charts import Bar, bar_chart
from tui.widgets.drawing import as_text

RARE = 0.005  # among replays, anything less likely is left out unless it happened


def chances_parts(prepared: PreparedGame, play: Play) -> list[Part]:
    """For a `Report`, marking what happened. A play that has to be replayed takes half a second."""
    game, is_exact = play.before, is_matchups_own(play)
    chances = chances_behind(play, prepared.scenario.settings.seed)
    bars = [
        Bar(_label(event), chance, f"{chance:.1%}", marked=event == play.event)
        for event, chance in zip(Event, chances, strict=False)
        if is_exact or chance >= RARE or event == play.event
    ]
    batter = prepared.squads[game.state.side].hitter_names[game.batter]
    pitcher = prepared.squads[1 - game.state.side].pitcher_names[game.pitcher]
    source = "before the first pitch" if is_exact else f"the next play in {REPLAYS:,} replays"
    return [as_text(f"{batter} against {pitcher}, {source}:", Ink.MUTED), bar_chart(bars)]


def _label(event: Event) -> str:
    if event < OUTCOMES:
        return OUTCOME_WORDS[event] + ", no hit" * (event >= Event.GROUND_BALL)
    return event.name.replace("_", " ").capitalize()
