"""Where everything stands on the tab, at each size of terminal."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from datastore.record.scorebook import Turn
from datastore.reports.broadcast import BIGGEST_TITLE, Broadcast
from engine.baseball import HITS, Event
from tui.core.themes import Ink
from tui.screens.dialog import Scroller
from tui.tabs.watch.box import LiveBoxScore
from tui.tabs.watch.field import field_labels, field_picture
from tui.tabs.watch.log import PlayLog
from tui.tabs.watch.odds import big_play, leverage_note, odds_picture, odds_title
from tui.tabs.watch.scoreboard import diamond_picture, half_title, score_picture
from tui.tabs.watch.zone import zone_picture
from tui.widgets.box_score import BoxScore
from tui.widgets.drawing import Drawing, Picture
from tui.widgets.pane import Pane
from tui.widgets.views import Views

LIVE, BOX, ODDS = "Live", "Box score", "Win chance"


class Exhibit(Pane):
    """A pane that is all one picture."""

    def __init__(self, title: str, id: str) -> None:
        self._drawing = Drawing()
        super().__init__(title, self._drawing, id=id)

    def show(self, picture: Picture, title: str, note: str | Text = "") -> None:
        self._drawing.show(picture)
        self.retitle(title, note)


class Ballpark(Vertical):
    SCOPED_CSS = False  # the sizes are classes of the tab
    DEFAULT_CSS = """
    Ballpark {
        & #top { height: 9; }
        & #score { width: 58; }
        & #diamond { width: 39; }
        & #top-odds, & #zone, & #main, & #plays { width: 1fr; }
        & #banner { height: auto; padding: 0 1; background: $panel; }
        & #action { height: 13; }
        & #field { width: 32; }
        & #small-odds { display: none; width: 20; }
        & #side { width: 43; }
        & #box { padding: 0; }
        & #biggest { height: 7; }
    }
    .-tall Ballpark { & #action { height: 17; } & #field { width: 42; } }
    .-wide Ballpark #side { width: 62; }
    .-narrow Ballpark {
        & #side, & #top-odds { display: none; }
        & #small-odds { display: block; }
        & #score { width: 1fr; }
        & #diamond { width: 33; }
        & #action { height: 9; }
        & #field { width: 23; }
        & #action Drawing, & #diamond > Drawing { margin: 0; }
    }
    .-short Ballpark {
        & #top { height: 5; }
        & #top > Pane { border: none; }
        & #score > Drawing { margin-right: 0; margin-left: 1; }
        & #top-odds { display: none; }
        & #small-odds { display: block; }
        & #action { height: 9; }
        & #plays { border-bottom: none; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.plays = PlayLog()
        self._score, self._diamond = Exhibit("", "score"), Exhibit("", "diamond")
        self._zone, self._field = Exhibit("Strike zone", "zone"), Exhibit("Field", "field")
        self._charts = [Exhibit(ODDS, each) for each in ("top-odds", "small-odds", "large-odds")]
        self._biggest = Exhibit(BIGGEST_TITLE, "biggest")
        self._banner = Drawing(id="banner")
        self._banner.display = False
        self._live_box, self._box = LiveBoxScore(), BoxScore()
        self._log_pane = Pane("Play-by-play", self.plays, id="plays")
        action = Horizontal(self._zone, self._field, self._charts[1], id="action")
        side = Pane(BOX, self._live_box, id="side")
        self.views = Views(
            {
                LIVE: Horizontal(Vertical(action, self._log_pane, id="main"), side),
                BOX: Scroller(self._box, id="box"),
                ODDS: Vertical(self._charts[2], self._biggest),
            }
        )

    def compose(self) -> ComposeResult:
        yield Horizontal(self._score, self._diamond, self._charts[0], id="top")
        yield self._banner
        yield self.views

    def show(self, broadcast: Broadcast, status: str, banner: Text) -> None:
        """While the reader is on an earlier play, the zone, the field and the chart show that."""
        self.plays.show(broadcast)
        away, home = broadcast.names.teams
        self._score.show(score_picture(broadcast), f"{away} at {home}", broadcast.caption)
        self._diamond.show(diamond_picture(broadcast), _moment(broadcast))
        self._banner.display = bool(banner)
        self._banner.write(banner)
        line = self.plays.selected
        self._show_turn(broadcast, line.turn if line else broadcast.book.turn)
        self.show_odds(broadcast)
        if self.views.current == LIVE:
            self._live_box.show(broadcast)
        elif self.views.current == BOX:
            self._box.show(broadcast.book)
        unseen = self.plays.unseen
        held = f"{f'▼ {unseen} new' if unseen else 'looking back'}, end returns" * bool(line)
        title = "Scoring plays" if self.plays.scoring_only else "Play-by-play"
        self._log_pane.retitle(" · ".join(filter(None, [title, status, held])))

    def show_odds(self, broadcast: Broadcast) -> None:
        line = self.plays.selected
        plays = line.plays if line else len(broadcast.plays)
        leverage = broadcast.game.leverages[plays - bool(line)]
        picture = odds_picture(broadcast, plays)
        for chart in self._charts:
            note = leverage_note(leverage, brief=chart is self._charts[1])
            chart.show(picture, odds_title(broadcast, plays), note)
        biggest = [big_play(broadcast, each) for each in broadcast.biggest_plays()]
        lines = biggest or [Text("None yet.", Ink.MUTED)]
        self._biggest.show(lambda *_: lines, BIGGEST_TITLE)
        # In full: a swing can arrive from the thread while other lines are being painted.
        self.plays.renew()
        self.plays.refresh()

    def _show_turn(self, broadcast: Broadcast, turn: Turn) -> None:
        state, name = turn.began, broadcast.names.brief
        title = f"{name(1 - state.side, state.pitcher)} to {name(state.side, state.batter)}"
        is_live = turn is broadcast.book.turn and turn.pitches and broadcast.book.is_mid_count
        self._zone.show(zone_picture(turn.pitches), title, _outlook(broadcast) if is_live else "")
        park = broadcast.game.prepared.matchups.settings.park
        self._field.show(field_picture(turn, park), *field_labels(turn.ball))


def _moment(broadcast: Broadcast) -> str:
    state = broadcast.book.state
    return "Final" if broadcast.book.is_over else half_title(state.inning, state.side)


def _outlook(broadcast: Broadcast) -> str:
    chances, (balls, strikes) = broadcast.game.live.chances(), broadcast.book.count
    hit, walk = chances[HITS].sum(), chances[Event.WALK]
    return f"{balls}-{strikes}: hit {hit:.0%} BB {walk:.0%} K {chances[Event.STRIKEOUT]:.0%}"
