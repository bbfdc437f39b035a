"""Makes roster moves in a Scenario, and fills both sides again after them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from datastore.clubs.changes import same_man
from datastore.clubs.club import Club
from datastore.clubs.league import Clubs, clubs_of
from datastore.clubs.pairings import bats_dh, is_untouched, with_likely_lineups
from datastore.seasons.library import Library
from engine import pools
from engine.scenario import MLB, Pitching, Player, RosterMove, Scenario, Side

MOVES_DESCRIBED = 8

Anyone = TypeVar("Anyone", bound=Player)
HasLeft = Callable[[Player], bool]


def merged(moves: Iterable[RosterMove]) -> tuple[RosterMove, ...]:
    """Only each player's last move, since it says where he ends up."""
    return tuple({move.player: move for move in moves}.values())


def with_moves(library: Library, before: Scenario, moves: Iterable[RosterMove]) -> Scenario:
    """The scenario with these moves in place of its own.

    A likely lineup, a default starter, a bench and a bullpen are chosen afresh. What the user
    chose stays, but for those who have left.
    """
    after = replace(before, moves=merged(moves))
    old, new = clubs_of(library, before), clubs_of(library, after)
    for index, side in enumerate(before.sides):
        has_left = _leavers(old, new, side.team)
        pitching = _pitching(side.pitching, old[side.team], new[side.team], has_left)
        after = after.with_side(index, replace(side, pitching=pitching))
    for index, side in enumerate(after.sides):
        hand = new.throws(after.sides[1 - index].pitching.starter)
        has_left = _leavers(old, new, side.team)
        after = after.with_side(
            index, _batting(side, old[side.team], new[side.team], has_left, hand)
        )
    return with_likely_lineups(library, before, after)


def brought_back(clubs: Clubs, moves: Sequence[RosterMove], player: Player) -> list[RosterMove]:
    """The moves without this player's. If he has none and is missing, one to his own team."""
    others = [move for move in moves if move.player != player]
    person = clubs.directory.person(player)
    team = clubs.team_of(person)
    unmoved = Clubs(clubs.library, clubs.settings, clubs.day)[team]
    if len(others) < len(moves) or person.team == MLB or unmoved.carries(player):
        return others
    return [*others, RosterMove(player, team)]


def outcomes_of(before: Clubs, moves: Sequence[RosterMove]) -> list[str]:
    """A sentence for each move made or taken back since `before`, or a count of very many."""
    after = Clubs(before.library, before.settings, before.day, tuple(moves))
    earlier, moved = set(before.moves), {move.player for move in moves}
    made = [move for move in moves if move not in earlier]
    back = [move.player for move in before.moves if move.player not in moved]
    if len(made) + len(back) > MOVES_DESCRIBED:
        return [f"Roster moves: {len(made):,} made" + f", {len(back):,} undone" * bool(back) + "."]
    undone = [f"{after.directory.name(player)}'s move is taken back." for player in back]
    return [*undone, *(outcome_of(after, move) for move in made)]


def outcome_of(clubs: Clubs, move: RosterMove) -> str:
    """A sentence on what a move comes to: where the player starts, or what he joins."""
    name = clubs.directory.name(move.player)
    if move.team is None:
        return f"{name} is out."
    club = clubs[move.team]
    starts = {
        hand: (hitter.position, slot)
        for hand in ("right", "left")
        for slot, hitter in enumerate(club.lineup(hand[0].upper()), 1)
        if same_man(hitter, move.player)
    }
    if starts:
        posts = " or ".join(dict.fromkeys(post for post, _ in starts.values()))
        hand, (_, slot) = next(iter(starts.items()))
        platoon = f" against {hand}-handers" * (len(starts) == 1)
        return f"{name} starts at {posts} for {move.team}{platoon}, batting #{slot}."
    parts = {"rotation": club.rotation, "bullpen": club.bullpen, "bench": club.hitters}
    for part, men in parts.items():
        if any(same_man(man, move.player) for man in men):
            return f"{name} joins {move.team}'s {part}."
    return f"{name} joins {move.team}, but better newcomers keep him off its roster."


def _leavers(old: Clubs, new: Clubs, team: str) -> HasLeft:
    """Those whom a new move sends elsewhere, and those whose move here has been taken back."""
    here, arrivals = new.team_year(team), _arrivals(new[team])
    gone = {
        move.player
        for move in set(new.moves) - set(old.moves)
        if move.team is None or new.team_year(move.team) != here
    }
    gone |= {man for man in _arrivals(old[team]) - arrivals if not new[team].carries(man)}
    return lambda player: Player(player.id, player.season) in gone


def _pitching(pitching: Pitching, old: Club, new: Club, has_left: HasLeft) -> Pitching:
    starter = pitching.starter
    if has_left(starter) or starter == old.starter:
        starter = new.starter
    usual = old.pitching(pitching.starter)
    has_own_bullpen = (
        old.code != MLB
        and pitching.relievers == usual.relievers
        and pitching.bullpen in (usual.bullpen, old.team)
    )
    follower = None if pitching.follower and has_left(pitching.follower) else pitching.follower
    if has_own_bullpen:
        return replace(new.pitching(starter, pitching.plan), follower=follower)
    relievers = pitching.relievers and _restocked(
        pitching.relievers, old.bullpen, new.bullpen, has_left, (starter,)
    )
    return replace(pitching, starter=starter, follower=follower, relievers=relievers)


def _batting(side: Side, old: Club, new: Club, has_left: HasLeft, against: str) -> Side:
    is_changed = old.hitters != new.hitters or _arrivals(old) != _arrivals(new)
    if not is_changed and not any(map(has_left, (*side.lineup, *side.bench))):
        return side
    is_pooled = all(pools.is_pool(hitter.id) for hitter in side.lineup)
    if is_untouched(side) or is_pooled:
        dh = None if is_pooled else bats_dh(side)
        return replace(new.side(against=against, dh=dh), pitching=side.pitching)
    lineup = new.refilled(side.lineup, has_left)
    bench = new.bench(lineup)
    if side.bench != old.bench(side.lineup):
        bench = _restocked(side.bench, old.hitters, new.hitters, has_left, lineup)
    return replace(side, lineup=lineup, bench=bench)


def _restocked(
    chosen: Sequence[Anyone],
    old: Sequence[Anyone],
    new: Sequence[Anyone],
    has_left: HasLeft,
    playing: Sequence[Player],
) -> tuple[Anyone, ...]:
    """The user's own reserves, less those who have left or now start, and with those just added."""
    added = [man for man in new if not any(same_man(man, other) for other in (*old, *chosen))]
    kept = (man for man in (*chosen, *added) if not has_left(man))
    return tuple(man for man in kept if not any(same_man(man, other) for other in playing))


def _arrivals(club: Club) -> set[Player]:
    return {each.player for each in club.transactions.arrivals}
