"""The sentence that says what the batter did. It claims nothing that the play does not record."""

from datastore.record.entries import BattedBall
from datastore.reports.narration import places
from datastore.reports.narration.places import POSTS, is_hard, is_in_infield, is_soft
from datastore.reports.narration.scene import BASES, NUMBERS, Scene
from engine.baseball import Base, Call, Event, Position, Trajectory

HITS = ("", "single", "double", "triple")
OUT_VERBS = {
    Event.GROUND_BALL: "grounds",
    Event.LINE_DRIVE: "lines",
    Event.FLY_BALL: "flies",
    Event.POPUP: "pops",
}
BALLS = {
    Event.GROUND_BALL: "grounder",
    Event.LINE_DRIVE: "liner",
    Event.FLY_BALL: "fly ball",
    Event.POPUP: "popup",
}
LONG_HOME_RUN, HIGH_FLY, CHOPPED = 420, 40, -20  # feet, degrees, degrees


def batters_sentence(scene: Scene) -> str:
    """What the batter did, without a full stop."""
    if scene.event == Event.STRIKEOUT and scene.play.batter_end == Base.OUT:
        return f"{scene.batter} {_strikeout(scene)}"
    ball = scene.ball
    is_notable = ball and not ball.bunt and (scene.play.bases_hit or is_hard(ball))
    measures = places.measures_of(ball) if ball and is_notable else ""
    measures = measures and f" ({measures})"
    return f"{scene.batter} {_deed(scene)}{measures}{_sequel(scene)}"


def _deed(scene: Scene) -> str:
    match scene.event:
        case Event.STRIKEOUT:
            return "strikes out, but the ball gets away and he reaches"
        case Event.WALK:
            return _walk(scene)
        case Event.INTENTIONAL_WALK:
            return scene.pick("is walked intentionally", "is given an intentional walk")
        case Event.HIT_BY_PITCH:
            pitch = places.pitch_named(scene.pitch) if scene.pitch else "a pitch"
            return f"is {scene.pick('hit', 'plunked')} by {pitch}"
        case Event.INTERFERENCE:
            return "reaches on catcher's interference" + f", {scene.error()}" * bool(
                scene.play.errors
            )
        case Event.SACRIFICE_BUNT:
            return _sacrifice(scene)
        case Event.HOME_RUN:
            return _home_run(scene)
    if scene.play.bases_hit:
        return _hit(scene)
    is_out = scene.play.batter_end == Base.OUT and not scene.play.reached_on_error
    return _out(scene) if is_out else _reached(scene)


def _sequel(scene: Scene) -> str:
    """What became of him beyond the base that the play itself gave him."""
    due, end = max(scene.play.bases_hit, Base.FIRST), scene.play.batter_end
    if (scene.play.bases_hit or scene.play.reached_on_error) and end == Base.OUT:
        return f", but is thrown out trying for {BASES[due + 1]}"
    if end <= due or (scene.play.ends_half and end != Base.HOME):
        return ""
    onward = "scores" if end == Base.HOME else f"takes {BASES[end]}"
    if scene.play.reached_on_error or scene.event in (Event.SACRIFICE_BUNT, Event.STRIKEOUT):
        return f", then {onward}"
    return f" and {onward} on {scene.error() if scene.untold_errors else 'the throw'}"


def _strikeout(scene: Scene) -> str:
    pitcher, pitch = scene.pitcher, scene.pitch
    plain = "strikes out", "goes down on strikes", f"is struck out by {pitcher}", "fans"
    if pitch is None or pitch.call in (Call.UNKNOWN, Call.AUTOMATIC_STRIKE):
        return scene.pick(*plain)
    if pitch.call == Call.FOUL_BUNT:
        return "strikes out on a foul bunt"
    named, where = places.pitch_named(pitch), places.location_of(pitch)
    known = f"{named} {where}".rstrip() if pitch.name or where else ""
    how = "looking" if pitch.call == Call.CALLED_STRIKE else "swinging"
    either = (
        f"strikes out {how}",
        known and f"strikes out {how} at {known}",
        f"goes down {how}",
        pitch.balls == 3 and f"strikes out {how} on a full count",
        pitch.number == 3 and "strikes out on three pitches",
        pitch.number > 7 and f"battles for {pitch.number} pitches, then strikes out",
    )
    if pitch.call == Call.CALLED_STRIKE:
        return scene.pick(
            *either,
            "is called out on strikes",
            f"is caught looking by {pitcher}",
            known and f"takes {known} for strike three",
        )
    return scene.pick(
        *either,
        *plain[1:],
        pitch.name and f"fans on {named}",
        pitch.in_zone and f"swings through {known} for strike three",
        pitch.in_zone is False and f"chases {known} for strike three",
    )


def _walk(scene: Scene) -> str:
    pitches = scene.pitch.number if scene.pitch else 0
    return scene.pick(
        "walks",
        "draws a walk",
        scene.leads_off and "leads off with a walk",
        len(scene.runners) == 3 and "walks with the bases loaded",
        pitches == 4 and "walks on four pitches",
        pitches > 6 and f"works a walk on {pitches} pitches",
        scene.pitch is not None and scene.pitch.strikes == 2 and "walks on a full count",
    )


def _sacrifice(scene: Scene) -> str:
    bunt = scene.pick("lays down", "drops") + f" a sacrifice bunt{_to_fielder(scene, named=False)}"
    if scene.play.batter_end == Base.OUT:
        return bunt + ", and it becomes a double play" * scene.play.double_play
    return f"{bunt} and reaches on {scene.error() if scene.play.errors else 'a late throw'}"


def _home_run(scene: Scene) -> str:
    size = "solo" if scene.play.runs == 1 else f"{NUMBERS[scene.play.runs]}-run"
    noun = "grand slam" if scene.play.runs == 4 else f"{size} {scene.pick('homer', 'home run')}"
    ball = scene.ball
    if ball is None:
        return f"{scene.pick('hits', 'belts', 'connects for')} a {noun}"
    is_long = (ball.distance or 0) > LONG_HOME_RUN
    verb = scene.pick(
        "hits",
        "drives",
        ball.trajectory == Trajectory.LINE_DRIVE and "lines",
        ball.trajectory == Trajectory.FLY_BALL and "launches",
        is_long and "crushes",
        is_long and "blasts",
    )
    return f"{verb} a {noun} {places.landing_of(ball, scene.play.bases_hit)}".rstrip()


def _hit(scene: Scene) -> str:
    hit, ball = HITS[scene.play.bases_hit], scene.ball
    where = f" {places.landing_of(ball, scene.play.bases_hit)}".rstrip() if ball else ""
    if ball and ball.bunt:
        return f"bunts for a {hit}"
    if ball and is_in_infield(ball) and scene.event == Event.SINGLE:
        is_grounder = ball.trajectory == Trajectory.GROUND_BALL
        return f"{scene.pick(is_grounder and 'beats out', 'has')} an infield single{where}"
    way = scene.pick(
        f"{hit}s",
        f"{_struck(scene, ball)} a {hit}" if ball else f"hits a {hit}",
        scene.leads_off and f"leads off with a {hit}",
        scene.play.runs > 0
        and scene.play.before.outs == 2
        and f"comes through with a two-out {hit}",
        scene.pitch is not None and scene.pitch.number == 1 and f"hits the first pitch for a {hit}",
    )
    return way + where


def _struck(scene: Scene, ball: BattedBall) -> str:
    if is_hard(ball):
        return scene.pick("rips", "smokes", "drills")
    if ball.trajectory == Trajectory.GROUND_BALL:
        return "rolls" if is_soft(ball) else scene.pick("grounds", "bounces")
    if is_soft(ball) or ball.trajectory == Trajectory.POPUP:
        return scene.pick("bloops", "flares")
    return "lines" if ball.trajectory == Trajectory.LINE_DRIVE else "lifts"


def _out(scene: Scene) -> str:
    ball, to = scene.ball, _to_fielder(scene)
    verb = "bunts" if ball and ball.bunt else OUT_VERBS[scene.event]
    if scene.play.sacrifice_fly:
        return f"{scene.pick('hits', 'delivers')} a sacrifice fly{to}"
    if scene.play.outs_made == 3:
        return f"{verb} into a triple play"
    if scene.play.double_play:
        return f"{verb} into a double play{_relay(scene)}"
    if ball is None or ball.bunt:
        noun = "bunt" if ball else BALLS[scene.event]
        return scene.pick(f"{verb} out{to}", f"is retired on a {noun}{to}")
    if places.is_foul(ball):
        return f"fouls out{to}"
    is_grounder, angle = scene.event == Event.GROUND_BALL, ball.launch_angle or 0
    return scene.pick(
        f"{verb} out{to}",
        is_hard(ball) and angle < 20 and f"{verb} out sharply{to}",
        is_soft(ball) and scene.event != Event.POPUP and f"{verb} out softly{to}",
        is_grounder and f"{'chops' if angle < CHOPPED else 'bounces'} out{to}",
        not is_grounder and angle > HIGH_FLY and f"skies out{to}",
        scene.event == Event.FLY_BALL and f"is retired on a fly ball{to}",
    )


def _reached(scene: Scene) -> str:
    """How he reached on a ball in play that was no hit."""
    ball = scene.ball
    noun = "bunt" if ball and ball.bunt else BALLS[scene.event]
    noun = "sacrifice fly" if scene.play.sacrifice_fly else noun
    if scene.play.reached_on_error:
        return f"hits a {noun}{_to_fielder(scene, named=False)} and reaches on {scene.error()}"
    if scene.play.double_play:
        return f"reaches as his {noun}{_to_fielder(scene)} is turned into a double play"
    to = _to_fielder(scene)
    if noun != "grounder":
        return f"hits a {noun}{to} that falls in, for a fielder's choice"
    if not scene.play.outs_made:
        return f"reaches on a fielder's choice{to}, with everybody safe"
    return scene.pick(
        f"grounds into a fielder's choice{to}",
        not scene.play.ends_half and f"reaches on a fielder's choice{to}",
    )


def _to_fielder(scene: Scene, named: bool = True) -> str:
    ball = scene.ball
    if ball is None or not ball.fielder:
        return ""
    post = places.depth_of(ball) + POSTS[ball.fielder]
    fielder = scene.fielders.get(ball.fielder)
    if not (named and fielder) or ball.fielder <= Position.CATCHER:
        return f" to {post}"
    return scene.pick(
        f" to {post}", f" to {fielder} {'at' if is_in_infield(ball) else 'in'} {post}"
    )


def _relay(scene: Scene) -> str:
    """The scorer's numbers for the usual double play, by way of second: ", 6-4-3"."""
    ball = scene.ball
    retired = [runner.start for runner in scene.runners if runner.end == Base.OUT]
    if ball is None or not ball.fielder:
        return ""
    # A real game's relay is not recorded, and must not be guessed.
    if scene.is_real or scene.event != Event.GROUND_BALL or retired != [Base.FIRST]:
        return f", started by {scene.fielder(ball.fielder)}"
    is_left_side = ball.fielder in (Position.THIRD_BASE, Position.SHORTSTOP)
    pivot = Position.SECOND_BASE if is_left_side else Position.SHORTSTOP
    return f", {ball.fielder}-{pivot}-{Position.FIRST_BASE}"
