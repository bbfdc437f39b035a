"""The chances that lay behind a play."""

from datastore.analysis.game.fixture import Fixture
from engine.baseball import OUTCOME_WORDS
from engine.game.live import Play
from tui.screens.dialog import Report
from tui.widgets.charts import Bar, bar_chart


def chances_report(fixture: Fixture, play: Play, text: str) -> Report:
    """The matchup's outcomes with every effect, marking the one that happened."""
    game = play.before
    batter = fixture.squads[game.state.side].hitter_names[game.batter]
    pitcher = fixture.squads[1 - game.state.side].pitcher_names[game.pitcher]
    bars = [
        Bar(OUTCOME_WORDS[outcome], chance, f"{chance:.1%}", marked=outcome == play.event)
        for outcome, chance in enumerate(game.chances().tolist())
    ]
    return Report(f"{batter} against {pitcher}", text, " ", bar_chart(bars))
