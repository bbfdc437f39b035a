"""The sentences that say what the runners did, without their full stops."""

from collections.abc import Iterator

from datastore.models.league.advancement import FREE_PASSES
from datastore.reports.narration.scene import BASES, NamedRunner, Scene, listed
from engine.baseball import PLATE_EVENTS, Base, Event, Position


def cause_of_running(scene: Scene) -> Iterator[str]:
    """What set the runners going with the batter still up, unless their own sentences say."""
    match scene.event:
        case Event.WILD_PITCH:
            yield scene.pick(
                f"Wild pitch by {scene.pitcher}", f"{scene.pitcher} throws a wild pitch"
            )
        case Event.PASSED_BALL:
            yield f"Passed ball by {scene.fielder(Position.CATCHER)}"
        case Event.BALK:
            yield f"{scene.pitcher} is called for a balk"
        case Event.INDIFFERENCE:
            yield "Defensive indifference"
        case Event.PICKOFF if not scene.play.outs_made:
            yield "A pickoff throw gets away" + f" for {scene.error()}" * bool(scene.play.errors)


def runners_sentences(scene: Scene) -> Iterator[str]:
    """Runs, then outs, then advances. Once the half is over, nobody's advance matters."""
    if scene.event == Event.HOME_RUN:
        if scene.runners:
            yield _scoring(scene, scene.runners) + " as well"
        return
    running = [runner for runner in scene.runners if runner.stole or runner.was_caught]
    others = [runner for runner in scene.runners if runner not in running]
    yield from map(_attempt, running)
    if scoring := [runner for runner in others if runner.end == Base.HOME]:
        yield _scoring(scene, scoring)
    yield from (_put_out(scene, runner) for runner in others if runner.end == Base.OUT)
    moving = [runner for runner in others if runner.start < runner.end < Base.HOME]
    if moving and not scene.play.ends_half:
        first, *rest = moving
        verb = scene.pick("goes to", "moves to", scene.is_caught and "tags and goes to")
        trailing = [f"{runner.name} to {BASES[runner.end]}" for runner in rest]
        yield ", ".join([f"{first.name} {verb} {BASES[first.end]}", *trailing])


def _scoring(scene: Scene, runners: list[NamedRunner]) -> str:
    names = listed([runner.name for runner in runners])
    if len(runners) > 1:
        return f"{names} score"
    start = runners[0].start
    if scene.event == Event.HOME_RUN:
        return f"{names} scores"
    if scene.event in FREE_PASSES and len(scene.runners) == 3:
        return f"{names} is forced in to score"
    if scene.is_caught and start == Base.THIRD:
        return f"{names} tags and scores"
    return scene.pick(
        f"{names} scores",
        start < Base.THIRD and f"{names} scores from {BASES[start]}",
        f"{names} comes {'in' if start == Base.THIRD else 'around'} to score",
    )


def _attempt(runner: NamedRunner) -> str:
    name, target = runner.name, runner.start + 1
    if runner.was_caught:
        told = f"{name} is caught stealing {BASES[target]}"
        if runner.end == Base.OUT:
            return told
        return f"{told}, but " + (
            "scores" if runner.end == Base.HOME else f"ends up safe at {BASES[runner.end]}"
        )
    told = f"{name} steals {BASES[target]}"
    if runner.end == Base.OUT:
        return f"{told}, but is thrown out trying for {BASES[min(target + 1, Base.HOME)]}"
    if runner.end <= target:
        return told
    return f"{told} and " + ("scores" if runner.end == Base.HOME else f"takes {BASES[runner.end]}")


def _put_out(scene: Scene, runner: NamedRunner) -> str:
    """How a runner was put out, at the nearest base that fits, since the record gives none."""
    name, start = runner.name, runner.start
    behind = [other.end for other in scene.runners if other.start < start]
    base = min(max(start + 1 + scene.play.bases_hit, scene.play.batter_end, *behind), Base.HOME)
    if scene.event == Event.PICKOFF:
        return f"{name} is picked off {BASES[start]}"
    had_to_hold = scene.event != Event.FLY_BALL or start == Base.FIRST
    if scene.is_caught and had_to_hold and not scene.play.sacrifice_fly:
        return f"{name} is doubled off {BASES[start]}"
    is_in_play = Event.GROUND_BALL <= scene.event <= Event.POPUP and not scene.is_caught
    if is_in_play and scene.is_forced(runner) and base == start + 1:
        return f"{name} is out at {BASES[base]}"
    if scene.event >= PLATE_EVENTS:
        return f"{name} is thrown out trying for {BASES[base]}"
    return f"{name} is thrown out at {'the plate' if base == Base.HOME else BASES[base]}"
