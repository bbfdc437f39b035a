"""A followed game summed up: its decisions, its biggest plays and its tables."""

from datastore.analysis.watch.broadcast import Broadcast, Entry
from datastore.analysis.watch.places import call_of
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.reports.box_score import box_score
from engine.game.live import Game
from engine.game.stats import Pit

BIGGEST, BIGGEST_TITLE = 5, "The plays that moved the odds most"
DECISIONS = {"Win": Pit.WINS, "Loss": Pit.LOSSES, "Save": Pit.SAVES}


def decisions(game: Game) -> dict[str, tuple[int, int]]:
    """The side and the pitcher, for each that has been awarded."""
    lines = game.state.teams["pitching"]
    return {
        decision: (int(side), int(pitcher))
        for decision, stat in DECISIONS.items()
        for side, pitcher in zip(*lines[..., stat].nonzero(), strict=True)
    }


def biggest_plays(broadcast: Broadcast) -> list[Entry]:
    """Of those weighed so far, the ones that moved the odds most."""
    weighed = [entry for entry in broadcast.plays if broadcast.swing(entry) is not None]
    return sorted(weighed, key=lambda entry: -abs(broadcast.swing(entry) or 0))[:BIGGEST]


def gainer(broadcast: Broadcast, entry: Entry) -> tuple[int, float]:
    """The side that a play helped, and by how much."""
    swing = broadcast.swing(entry) or 0
    return (entry.line.side if swing >= 0 else 1 - entry.line.side), abs(swing)


def game_tables(broadcast: Broadcast) -> list[ResultTable]:
    return [_plays(broadcast), _pitches(broadcast), *box_score(broadcast.prepared, broadcast.game)]


def _plays(broadcast: Broadcast) -> ResultTable:
    columns = {"Inning": Style.TEXT, "Play": Style.TEXT}
    columns |= dict.fromkeys(("Outs", "Away", "Home"), Style.WHOLE)
    columns |= {"Home win": Style.PERCENT, "Leverage": Style.HUNDREDTHS}
    rows: list[list[Cell]] = []
    for entry in broadcast.entries:
        line, is_weighed = entry.line, broadcast.swing(entry) is not None
        chance = broadcast.odds[entry.plays] if is_weighed else None
        leverage = broadcast.leverages[entry.plays - 1] if line.play else None
        rows.append([line.half, line.text, line.outs, *line.score, chance, leverage])
    return ResultTable("plays", "Play-by-play", columns, rows)


def _pitches(broadcast: Broadcast) -> ResultTable:
    columns = dict.fromkeys(("Inning", "Pitcher", "Batter"), Style.TEXT)
    columns |= dict.fromkeys(("Pitch", "Balls", "Strikes"), Style.WHOLE)
    columns |= {"Type": Style.TEXT, "Call": Style.TEXT}
    columns |= dict.fromkeys(("mph", "H break", "V break"), Style.TENTHS)
    columns |= dict.fromkeys(("x", "z", "Quality"), Style.HUNDREDTHS)
    rows: list[list[Cell]] = []
    # A turn with a running play in it is in several entries, the last of them whole.
    for entry in {entry.turn.began: entry for entry in broadcast.plays}.values():
        game, side, squads = entry.turn.began, entry.line.side, broadcast.prepared.squads
        pair = squads[1 - side].pitcher_names[game.pitcher], squads[side].hitter_names[game.batter]
        rows += [
            [
                *(entry.line.half, *pair, pitch.number, pitch.balls, pitch.strikes),
                *(pitch.name, call_of(pitch), pitch.velocity, pitch.horizontal_break),
                *(pitch.vertical_break, pitch.x, pitch.z, pitch.quality),
            ]
            for pitch in entry.turn.pitches
        ]
    return ResultTable("pitches", "Pitches", columns, rows)
