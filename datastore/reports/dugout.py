"""A manager's choices in words, and as a table with what each is worth."""

from collections.abc import Sequence

from datastore.analysis.watch.choices import MoveValue, Verdict
from datastore.clubs.squad import Squad
from datastore.files.result_table import Cell, ResultTable, Style
from datastore.models.manager.arms import arm_of
from datastore.record.sides import SIDE_NAMES
from datastore.reports.broadcast import Broadcast
from datastore.reports.move_words import move_worded
from datastore.simulation.matchups import Matchups
from engine.baseball import POSITION_NAMES, Base
from engine.game.choices import Action, Choice
from engine.game.live import Game
from engine.game.state import Order
from engine.scenario import Reliever, Role

VERDICT_WORDS = {
    Verdict.NOT_YET: "",
    Verdict.TOO_CLOSE: "too close to call",
    Verdict.BETTER: "better",
    Verdict.WORSE: "worse",
}


def move_in_words(broadcast: Broadcast, side: int, choice: Choice | None) -> str:
    """Word a move that is on offer now, with what helps to choose it. None is standing pat."""
    game, names, state = broadcast.game.live.game, broadcast.names, broadcast.book.state
    prepared, players = broadcast.game.prepared, broadcast.game.recorder.hitters[side]
    squad, batter = prepared.squads[side], names.brief(state.side, state.batter)
    if choice is None:
        if side != state.side and game.defense.needs_pitcher:
            return "Leave it to the bench coach"
        if game.state.order != Order.NONE:
            return "No further move"
        return f"Let {batter} swing away" if side == state.side else f"Pitch to {batter}"
    match choice.action:
        case Action.CHANGE_PITCHER:
            return _change(prepared.matchups, squad, choice.player)
        case Action.PINCH_HIT:
            hand = prepared.matchups.directory.person(squad.hitters[choice.player]).bats
            words = f"Pinch-hit {squad.hitter_names[choice.player]}"
            return _with_facts(words, hand, _uncovered(game, choice))
        case Action.FIELD:
            man = game.defense.slots[choice.slot]
            coming, leaving = (names.brief(side, players[x]) for x in (choice.player, man.hitter))
            return f"{coming} to {POSITION_NAMES[man.post]} for {leaving}"
        case Action.PINCH_RUN:
            words = move_worded(names, state, choice, names.brief(side, players[choice.player]))
            return _with_facts(words, _uncovered(game, choice))
        case Action.BUNT if Base.THIRD in state.runners:
            return f"Squeeze with {batter}"
    return move_worded(names, state, choice)


def dugout_table(broadcast: Broadcast, side: int, values: Sequence[MoveValue]) -> ResultTable:
    rows: list[list[Cell]] = []
    for value in values:
        gain: list[Cell] = [value.gain, value.gain_error, VERDICT_WORDS[value.verdict]]
        move = move_in_words(broadcast, side, value.choice)
        rows.append([move, value.chance, value.error, *(gain if value.choice else [None] * 3)])
    columns = {"Move": Style.TEXT}
    columns |= dict.fromkeys(("Win %", "± %", "Gain %", "Gain ± %"), Style.PERCENT)
    title = f"{broadcast.names.teams[side]} dugout"
    return ResultTable(f"{SIDE_NAMES[side]}_moves", title, columns | {"Verdict": Style.TEXT}, rows)


def move_document(broadcast: Broadcast, side: int, value: MoveValue) -> dict[str, Cell]:
    return {
        "move": move_in_words(broadcast, side, value.choice),
        "side": SIDE_NAMES[side],
        "action": value.choice.action.value if value.choice else "stand pat",
        "win": value.chance,
        "win_se": value.error,
        "gain": value.gain,
        "gain_se": value.gain_error,
        "verdict": VERDICT_WORDS[value.verdict] if value.choice else None,
    }


def _with_facts(words: str, *facts: str) -> str:
    known = ", ".join(filter(None, facts))
    return words + f" ({known})" * bool(known)


def _uncovered(game: Game, choice: Choice) -> str:
    """A warning if that pinch hitter or runner would leave nobody to play a position."""
    slot = int(game.state.on_base[choice.base] if choice.base else game.offense.up)
    if game.can_cover(int(game.state.side), slot, choice.player):
        return ""
    return f"no {POSITION_NAMES[game.offense.slots[slot].post]} left"


def _change(matchups: Matchups, squad: Squad, index: int) -> str:
    pitcher = squad.pitchers[index]
    if index > squad.pooled_index:
        return f"Let {squad.pitcher_names[index]} pitch (position player)"
    person = matchups.directory.person(pitcher)
    facts = [person.throws]
    if isinstance(pitcher, Reliever):
        season = matchups.library.season(person.season)
        role = arm_of(season, person.id, squad.bullpen_team, pitcher.role).role
        facts += [role] if role != Role.MIDDLE else []
    return _with_facts(f"Bring in {squad.pitcher_names[index]}", *facts)
