"""A manager's move in words, which are the same in a simulated game's dugout and in a replay."""

from datastore.record.entries import State
from datastore.reports.narration.names import Names
from datastore.reports.narration.scene import BASES
from engine.game.choices import Action, Choice


def move_worded(names: Names, state: State, choice: Choice, coming: str = "") -> str:
    """Word a move made in that state. `coming` is the name of any man whom it brings in."""
    batter = names.brief(state.side, state.batter)
    runner = names.brief(state.side, state.runners[choice.base]) if choice.base else ""
    match choice.action:
        case Action.CHANGE_PITCHER:
            return f"Bring in {coming}"
        case Action.PINCH_HIT:
            return f"Pinch-hit {coming} for {batter}"
        case Action.PINCH_RUN:
            return f"Pinch-run {coming} for {runner}"
        case Action.STEAL:
            return f"Steal {BASES[choice.base + 1]} with {runner}"
        case Action.WALK:
            return f"Walk {batter}"
    return f"Bunt with {batter}"


def standing_pat_worded(names: Names, state: State, declined: Choice) -> str:
    """Word the choice of not making that move: "Leave Cole in"."""
    match declined.action:
        case Action.CHANGE_PITCHER:
            return f"Leave {names.brief(1 - state.side, state.pitcher)} in"
        case Action.WALK:
            return f"Pitch to {names.brief(state.side, state.batter)}"
        case Action.PINCH_HIT:
            return f"Let {names.brief(state.side, state.batter)} bat"
        case Action.PINCH_RUN:
            return f"Let {names.brief(state.side, state.runners[declined.base])} run"
    return "Swing away" if declined.action == Action.BUNT else "Hold the runner"
