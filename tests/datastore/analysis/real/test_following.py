import asyncio
from contextlib import aclosing
from itertools import pairwise
from time import monotonic

import pytest

from datastore.analysis.real.finding import Wanted, at_hand
from datastore.analysis.real.following import FollowedGame
from datastore.pipeline.sync import polling
from datastore.record.entries import Gap
from datastore.record.scorebook import Scorebook
from datastore.sources.client import RefusedError
from engine.baseball import Event
from engine.errors import BadInputError
from engine.scenario import Settings
from tests.support.feeds import OUT, ScriptedFeed
from tests.support.live import LiveFeedServer, Step
from tests.support.services import CUT_OFF, GARBLED


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(polling, "SHORTEST_WAIT", 0.001)


def half_inning():
    return ScriptedFeed().pitch("B").hit("single", {0: 1}).strike_out(3)


def follow(bundled):
    return FollowedGame(bundled, Settings(2025), 1)


async def test_it_polls_no_faster_than_asked_even_across_spells_and_stops_at_the_end(
    services, bundled
):
    server, times = LiveFeedServer(services, half_inning().feed(), wait=0.2, stride=4), []
    answer = services.pages[server.path]
    services.pages[server.path] = lambda: (times.append(monotonic()), answer())[1]
    followed = follow(bundled)
    while not followed.has_ended:
        async with aclosing(followed.updates()) as updates:
            await anext(updates)
        await followed.now()
    assert min(later - earlier for earlier, later in pairwise(times)) >= 0.2
    assert [each async for each in followed.updates()] == []
    assert server.polls == 4
    assert at_hand(bundled, Wanted(1)).record == followed.timeline.source.record


async def test_a_lost_connection_keeps_the_game_and_catches_up(services, bundled):
    server, followed, seen = LiveFeedServer(services, half_inning().feed()), follow(bundled), []
    services.faults[server.path] = [None, None, 503, CUT_OFF, GARBLED, 404]
    async for timeline in followed.updates():
        seen.append((len(timeline.record.entries), bool(followed.poller.trouble)))
    assert seen[:6] == [(0, False), (1, False), *[(1, True)] * 4]
    assert seen[6] == (8, False)
    assert seen[-1] == (15, False)


async def test_a_refusal_stops_it_and_an_unknown_game_is_named(services, bundled):
    with pytest.raises(BadInputError, match="MLB has no game 1"):
        await follow(bundled).now()
    server = LiveFeedServer(services, half_inning().feed())
    services.faults[server.path] = [None, 406]
    with pytest.raises(RefusedError):
        [each async for each in follow(bundled).updates()]


async def test_an_older_feed_from_a_cache_is_ignored(services, bundled):
    server, followed = LiveFeedServer(services, half_inning().feed(), stride=0), follow(bundled)
    server.at = 5
    later = await followed.now()
    server.at = 2
    await asyncio.sleep(0.01)
    assert await followed.now() is later
    assert server.polls == 2


async def test_a_delay_is_followed_through_and_a_suspension_ends_it(services, bundled):
    server = LiveFeedServer(services, half_inning().feed())
    _, first, second, third, *_ = server.steps
    server.steps = [first, second.with_status("I", "Delayed: Rain"), third.with_status("U"), third]
    statuses = [each.source.status async for each in follow(bundled).updates()]
    assert statuses == ["In Progress", "Delayed: Rain", "Suspended: Rain"]
    assert at_hand(bundled, Wanted(1)) is None


async def test_a_play_changed_by_review_is_made_again(services, bundled):
    server = LiveFeedServer(services, half_inning().feed())
    overturned = ScriptedFeed().pitch("B").hit("field_out", {0: OUT}).feed()
    server.steps = [server.steps[2], Step(overturned | {"metaData": {"wait": 0, "timeStamp": "3"}})]
    safe, out = [each async for each in follow(bundled).updates()]
    assert (safe.record.entries[-1].event, out.record.entries[-1].event) == (
        Event.SINGLE,
        Event.GROUND_BALL,
    )
    assert (out.corrected, out.moments[-1].game.outs, out.moments[-1].game.runners) == ([0], 1, {})


async def test_a_ball_in_play_is_no_play_until_it_has_a_result(services, bundled):
    feed = ScriptedFeed().hit("single", {0: 1}).feed("I")
    at_bat = feed["liveData"]["plays"]["allPlays"][0]
    at_bat["about"]["isComplete"], at_bat["result"] = False, {}
    LiveFeedServer(services, half_inning().feed()).steps[0] = Step(feed)
    timeline = await follow(bundled).now()
    assert [type(entry).__name__ for entry in timeline.record.entries] == ["Pitch"]


async def test_a_half_inning_that_does_not_add_up_holds_the_screen_and_is_then_skipped(
    services, bundled
):
    game = half_inning().hit("home_run", {0: 4}).strike_out(3).strike_out(1)
    game.turns[5]["count"]["outs"] = 2
    server, followed = LiveFeedServer(services, game.feed()), follow(bundled)
    held = [len(each.record.entries) async for each in followed.updates() if each.source.is_behind]
    assert len(set(held)) == 1
    record = followed.timeline.record
    assert [entry for entry in record.entries if isinstance(entry, Gap)] == [Gap(2, 0, (0, 1), 4)]
    assert [sheet.line_score for sheet in Scorebook.of(record).sheets] == [[0, 0], [1]]
    assert server.polls == len(server.steps)


async def test_unknown_players_and_an_unsynced_season_are_told(services, bundled):
    LiveFeedServer(services, half_inning().feed())
    season, players = (await follow(bundled).now()).notices
    assert "Played with 2025's" in season and "sync 2026" in season
    assert players.startswith("20 of the players have no 2025 line")
