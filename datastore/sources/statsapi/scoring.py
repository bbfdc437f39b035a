"""What an at-bat's plays were: which ends the plate appearance, and how each is scored."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from datastore.sources.rules import OUT_BY_TRAJECTORY
from datastore.sources.statsapi import codes
from datastore.sources.statsapi.feed import AtBat, HitData, Leg
from datastore.sources.statsapi.movement import errors_on, is_real
from engine.baseball import Call, Event, Position, Trajectory

Report = Callable[[str], None]

NOT_HITS = frozenset((*OUT_BY_TRAJECTORY.values(), Event.SACRIFICE_BUNT))

NO_BALL_IN_PLAY = {
    "trajectory": Trajectory.UNKNOWN,
    "bunt": False,
    "fielded_by": Position.NONE,
    "rbi": 0,
    "reached_on_error": False,
    "sacrifice_fly": False,
}


def split_plays(at_bat: AtBat) -> tuple[dict[int, list[Leg]], list[Leg] | None]:
    """The running plays by their event's index, and the last play if it is a plate appearance."""
    last = len(at_bat.events) - 1
    result = at_bat.result.event_type
    own = [leg.details.play_index for leg in _batters_legs(at_bat)]
    finished = bool(own) or result in codes.PLATE_RESULTS or result in codes.FIELDED
    ends_at = min([*own, last]) if finished else None
    running: dict[int, list[Leg]] = defaultdict(list)
    final = []
    for leg in at_bat.legs:
        index = max(min(leg.details.play_index, last), 0)
        if ends_at is not None and index >= ends_at:
            final.append(leg)
        elif is_real(leg) or errors_on([leg]):
            running[index].append(leg)
    return running, final if finished else None


def running_play(legs: Sequence[Leg], report: Report) -> dict[str, object]:
    kinds = [leg.details.event_type or "" for leg in legs]
    known = (
        event
        for code, event in codes.RUNNING_PLAYS.items()
        if any(kind.startswith(code) for kind in kinds)
    )
    event = next(known, None) if any(map(is_real, legs)) else Event.FOUL_ERROR
    if event is None:
        report(f"unknown play {kinds[0]!r}, counted as another advance")
    return {**NO_BALL_IN_PLAY, "event": event or Event.OTHER_ADVANCE}


def plate_event(at_bat: AtBat, report: Report) -> Event:
    result = at_bat.result.event_type
    if result in codes.PLATE_RESULTS:
        return codes.PLATE_RESULTS[result]
    if result not in codes.FIELDED and result not in codes.INTERFERENCES:
        report(f"unknown result {result!r}, counted as a fielded ball")
    return OUT_BY_TRAJECTORY[
        codes.TRAJECTORIES.get(_hit(at_bat).trajectory or "", Trajectory.UNKNOWN)
    ]


def batted_ball(at_bat: AtBat, event: Event, report: Report) -> dict[str, object]:
    hit, result = _hit(at_bat), at_bat.result.event_type
    flight = hit.trajectory or ""
    if flight and flight not in codes.TRAJECTORIES:
        report(f"unknown trajectory {flight!r}")
    to_first = [leg for leg in _batters_legs(at_bat) if not leg.movement.start]
    on_error = event in NOT_HITS and any(errors_on([leg]) for leg in to_first if leg.movement.end)
    return {
        "trajectory": codes.TRAJECTORIES.get(flight, Trajectory.UNKNOWN),
        "bunt": flight.startswith("bunt") or event == Event.SACRIFICE_BUNT,
        "fielded_by": Position.NONE if event == Event.HOME_RUN else _fielder(hit),
        "rbi": at_bat.result.rbi,
        "reached_on_error": result == "field_error" or on_error,
        "sacrifice_fly": result.startswith("sac_fly"),
    }


def batter_runner(at_bat: AtBat) -> int:
    """The id of the batter-runner, which after a change in mid-count may be either batter's."""
    last = len(at_bat.events) - 1
    from_plate = (
        leg.details.runner
        for leg in at_bat.legs
        if is_real(leg) and not leg.movement.start and leg.details.play_index >= last
    )
    return next(from_plate, at_bat.matchup.batter).id


def _batters_legs(at_bat: AtBat) -> list[Leg]:
    batter = batter_runner(at_bat)
    return [leg for leg in at_bat.legs if leg.details.runner.id == batter and is_real(leg)]


def _hit(at_bat: AtBat) -> HitData:
    """The batted-ball data of the last pitch, if it was put in play; fouls have some too."""
    pitches = [event for event in at_bat.events if event.is_pitch]
    if pitches and codes.CALLS.get(pitches[-1].code) == Call.IN_PLAY:
        return pitches[-1].hit_data or HitData()
    return HitData()


def _fielder(hit: HitData) -> Position:
    """The fielder of a batted ball: the first of the two in a gap's code, such as "78"."""
    return codes.POSITIONS.get((hit.location or "")[:1], Position.NONE)
