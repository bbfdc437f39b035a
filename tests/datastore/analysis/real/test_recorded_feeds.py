"""Against MLB's recorded feeds. BENCHCOACH_ALL_FEEDS=1 takes every step of every one."""

import os

import msgspec
import pytest

from datastore.analysis.real.finding import in_file
from datastore.analysis.real.following import FollowedGame
from datastore.analysis.real.play_by_play import from_feed
from datastore.analysis.real.timeline import Timeline
from datastore.pipeline.sync import polling
from datastore.record.scorebook import Scorebook
from datastore.sources.statsapi.live import Phase, read_live_feed
from engine.baseball import Position
from engine.game.stats import Bat, Pit
from engine.scenario import Settings
from tests.support.live import LiveFeedServer, recorded_feed

IS_THOROUGH = bool(os.environ.get("BENCHCOACH_ALL_FEEDS"))
FINISHED = (
    *(631220, 634555, 662751, 715720, 717055, 718096, 718322, 718594, 718780, 744914, 745218),
    *(745444, 745927, 746551, 747175, 777242, 777687, 813022, 822998, 823241, 823243, 823568),
    831869,
)
# No DH; changes in mid-count; extra innings; a season that is not at hand
VARIED = (634555, 718594, 777242, 822998)
POSTS = ("pitcher", "catcher", "first", "second", "third", "shortstop", "left", "center", "right")
BASES = {"first": 1, "second": 2, "third": 3}


def feed_file(shared_data, game):
    return shared_data / "statsapi" / "feeds" / f"{game}.json.gz"


def state_of(record):
    """Where a record stands, with players by their MLB ids."""
    book = Scorebook.of(record)
    state, batting, fielding = book.state, book.offense.team, book.defense.team
    men = {at: book.defense.fielder(Position(at)) for at in range(1, 10)}
    return {
        "inning": state.inning,
        "side": state.side,
        "outs": state.outs,
        "count": book.count,
        "score": state.score,
        "runners": {int(at): int(batting.players[man].id) for at, man in state.runners.items()},
        "fielders": {
            at: int(fielding.players[man].id) for at, man in men.items() if man is not None
        },
        "batter": int(batting.players[state.batter].id),
    }, book


def check_step(step, timeline):
    ours, book = state_of(timeline.source.record)
    assert ours["score"] == step.score
    if book.is_over:
        return
    game = timeline.moments[-1].game
    assert (game.state.inning, game.state.side, game.outs, game.score) == tuple(
        ours[name] for name in ("inning", "side", "outs", "score")
    )
    assert timeline.recorder.state_of(game).pitcher == book.state.pitcher
    if step.outs == 3:  # MLB rests on the third out, where we have gone on to the next half
        assert (ours["inning"], ours["side"], ours["outs"]) == (
            step.inning + step.side,
            1 - step.side,
            0,
        )
        return
    for name in ("inning", "side", "outs", "count", "runners"):
        assert ours[name] == getattr(step, name), name
    assert ours["batter"] == (step.batter or ours["batter"])
    assert set(game.runners) >= set(step.runners)
    # While MLB is entering a round of changes, two men can be listed at one position.
    is_settled = step.batter is None or step.count != (0, 0)
    assert ours["fielders"] == step.fielders or not is_settled
    if step.count != (0, 0):
        hitters, side = timeline.recorder.hitters[1 - step.side], 1 - step.side
        in_engine = {at: hitters[man] for at, man in game.fielders(side).items() if 1 < at < 10}
        assert in_engine == {at: book.defense.fielder(Position(at)) for at in range(2, 10)}


@pytest.mark.parametrize("game", FINISHED if IS_THOROUGH else VARIED)
async def test_following_agrees_with_mlb_at_each_step_and_ends_as_the_replay(
    game, shared_data, services, bundled, monkeypatch
):
    monkeypatch.setattr(polling, "SHORTEST_WAIT", 0)
    path = feed_file(shared_data, game)
    server = LiveFeedServer(services, recorded_feed(path), stride=1 if IS_THOROUGH else 17)
    followed, at = FollowedGame(bundled, Settings(2025), game), 0
    async for timeline in followed.updates():
        if at:
            check_step(server.steps[at], timeline)
        at = server.at
    replayed = Timeline(bundled, Settings(2025), in_file(path))
    assert timeline.source.record == replayed.source.record
    assert timeline.record.entries == replayed.record.entries
    assert [move.entry for move in timeline.moves] == [move.entry for move in replayed.moves]


@pytest.mark.parametrize("game", FINISHED)
def test_the_box_score_is_mlbs(game, shared_data):
    path = feed_file(shared_data, game)
    book, boxes = Scorebook.of(in_file(path).record), recorded_feed(path)["liveData"]["boxscore"]
    batting = {"atBats": Bat.AT_BATS, "runs": Bat.RUNS, "hits": Bat.HITS, "rbi": Bat.RBI}
    batting |= {
        "baseOnBalls": Bat.WALKS,
        "strikeOuts": Bat.STRIKEOUTS,
        "stolenBases": Bat.STOLEN_BASES,
    }
    pitching = {"outs": Pit.OUTS, "runs": Pit.RUNS, "earnedRuns": Pit.EARNED_RUNS, "hits": Pit.HITS}
    pitching |= {"baseOnBalls": Pit.WALKS, "numberOfPitches": Pit.PITCHES}
    assert book.is_over
    for sheet, name in zip(book.sheets, ("away", "home"), strict=True):
        for number, man in enumerate(sheet.team.players):
            his = boxes["teams"][name]["players"][f"ID{man.id}"]["stats"]
            for lines, part, stats in (
                (sheet.batting, "batting", batting),
                (sheet.pitching, "pitching", pitching),
            ):
                ours = {key: lines[number][stat] for key, stat in stats.items()}
                assert ours == {key: his[part].get(key, 0) for key in stats}, man.name


def test_the_real_snapshots_stand_where_mlbs_line_score_does(shared_data):
    folder, checked = shared_data / "statsapi", 0
    for path in [*folder.glob("not_final/*.gz"), *folder.glob("live/*/*.gz")]:
        feed = recorded_feed(path)
        if not isinstance(feed, dict):
            continue  # a patch, which we never ask for
        source, line = (
            from_feed(read_live_feed(msgspec.json.encode(feed))),
            feed["liveData"]["linescore"],
        )
        if source.record is None:
            assert (source.status, source.phase) == ("Scheduled", Phase.TO_COME)
            continue
        offense, checked = line["offense"], checked + 1
        assert state_of(source.record)[0] == {
            "inning": line["currentInning"],
            "side": int(not line["isTopInning"]),
            "outs": line["outs"],
            "count": (line["balls"], line["strikes"]),
            "score": tuple(line["teams"][name].get("runs", 0) for name in ("away", "home")),
            "runners": {at: offense[name]["id"] for name, at in BASES.items() if name in offense},
            "fielders": {at: line["defense"][name]["id"] for at, name in enumerate(POSTS, 1)},
            "batter": offense["batter"]["id"],
        }, path.name
    assert checked == 14
