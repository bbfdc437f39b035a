import json
import random

from datastore.sources.statsapi.saved import read_feeds
from engine.baseball import Position
from tests.support.feeds import HOME, OUT, ScriptedFeed

ODD_VALUES = [
    None,
    "",
    "x",
    -1,
    0,
    1,
    3,
    99,
    2**40,
    1e300,
    True,
    [],
    {},
    "2B",
    "score",
    11101,
    "11",
]


def eventful_feed(pk):
    game = ScriptedFeed(pk, inning=10).place_runner(11109).pitch("B B")
    game.substitute(14711, Position.PITCHER).pitch("B VP").end("walk", {0: 1})
    game.substitute(11120, Position.PINCH_RUNNER, 0).action("stolen_base_3b", {2: 3})
    game.hit("force_out", {0: 1, 1: OUT, 3: HOME}).strike_out(3).hit("home_run", {0: HOME})
    return json.loads(game.content())


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def mangled(feed, luck):
    for _ in range(luck.randint(1, 3)):
        node, key = luck.choice(list(places(feed)))
        if luck.random() < 0.4:
            del node[key]
        else:
            node[key] = luck.choice(ODD_VALUES)
    content = json.dumps(feed).encode()
    return content[: luck.randrange(len(content))] if luck.random() < 0.02 else content


def test_a_mangled_feed_gives_sound_plays_or_a_reason():
    luck = random.Random(1)
    files = [(str(pk), mangled(eventful_feed(pk), luck)) for pk in range(1000, 1600)]
    logs, skipped = read_feeds(files)
    left_out = [
        problem
        for log in logs
        for problem in log.problems
        if problem.where.endswith(")") and "left out" in problem.what
    ]
    read = sum(len(log.games) for log in logs)
    assert 100 < read < len(files) == read + len(skipped) + len(left_out)
    for log in logs:
        plays = log.plays
        assert (plays["outs"] + plays["outs_made"] <= 3).all()
        assert plays["slot"].between(0, 8).all()
        assert plays["batter"].isin(log.people["player"]).all()
        assert plays["pitcher"].isin(log.people["player"]).all()
