"""Plays a finished game's feed out event by event, as MLB's service would have given it."""

import gzip
from dataclasses import dataclass

import msgspec

from tests.support.services import feed_path, listing

BASES = {"1B": 1, "2B": 2, "3B": 3}
POSTS = [str(position) for position in range(1, 10)]
STATUSES = {"S": "Scheduled", "P": "Warmup", "I": "In Progress", "U": "Suspended: Rain"}


def recorded_feed(path):
    return msgspec.json.decode(gzip.decompress(path.read_bytes()).decode("utf-8-sig"))


@dataclass
class Step:
    """The feed at one moment, and what MLB's own fields say of the game then."""

    feed: dict
    inning: int = 1
    side: int = 0
    outs: int = 0
    count: tuple = (0, 0)
    score: tuple = (0, 0)
    runners: dict = None  # ids by base
    fielders: dict = None  # ids by position
    batter: int = None  # None once his turn is over

    def with_status(self, code, words=None):
        status = {"codedGameState": code, "detailedState": words or STATUSES[code]}
        return Step(**vars(self) | {"feed": _with(self.feed, "gameData", "status", status)})


def steps_of(final, wait=0):
    """Warm-up, each pitch, action and result in turn, and then the feed itself."""
    return list(_Unwinder(final, wait).steps())


class LiveFeedServer:
    """Gives a game's steps through `services`: the next at each request, or as `at` is moved.

    Faults come from `services.faults[self.path]`. A faulty answer loses its step, as time would.
    """

    def __init__(self, services, final, *, wait=0, stride=1):
        self.steps, self.at, self.stride = steps_of(final, wait), 0, stride
        self.game_pk = final["gameData"]["game"]["pk"]
        self.path, self._services = feed_path(self.game_pk), services
        services.pages[self.path] = self._answer

    @property
    def polls(self):
        return self._services.requests.count(self.path)

    def listing(self, state="I", **fields):
        """The game's row for a schedule."""
        about = self.steps[0].feed["gameData"]
        teams = {name: {"team": {"id": team["id"]}} for name, team in about["teams"].items()}
        status = {"codedGameState": state, "detailedState": STATUSES.get(state, "Final")}
        return listing(self.game_pk, teams=teams, status=status, **fields)

    def _answer(self):
        feed = self.steps[self.at].feed
        self.at = min(self.at + self.stride, len(self.steps) - 1)
        return msgspec.json.encode(feed)


class _Unwinder:
    def __init__(self, final, wait):
        self.final, self.wait, self.made = final, wait, 0
        self.plays = final["liveData"]["plays"]["allPlays"]
        self.boxes = [final["liveData"]["boxscore"]["teams"][name] for name in ("away", "home")]
        self.fielders, self.order, self.entered = [{}, {}], [{}, {}], set()
        for side, box in enumerate(self.boxes):
            self.entered.add(box["pitchers"][0])
            for man in box["players"].values():
                if man.get("battingOrder", "").endswith("00"):
                    self._enter(side, man["person"]["id"], man["allPositions"][0]["code"], man)
            self.fielders[side]["1"] = box["pitchers"][0]
        self.score, self.runners, self.outs = [0, 0], {}, 0

    def steps(self):
        yield Step(self._feed([], "P"))
        for number, play in enumerate(self.plays):
            side = int(not play["about"]["isTopInning"])
            if self.outs == 3:
                self.runners, self.outs = {}, 0
            slots = {man: slot for slot, man in self.order[side].items()}
            slot = slots.get(play["matchup"]["batter"]["id"])
            if slot is None:
                his = self.boxes[side]["players"][f"ID{play['matchup']['batter']['id']}"]
                slot = his["battingOrder"][0]
            for index, event in enumerate(play["playEvents"][:-1]):
                self._take_in(side, event, _legs(play, index, index))
                unfinished = self._unfinished(play, index, side, self.order[side][slot])
                count = event["count"]["balls"], event["count"]["strikes"]
                feed = self._feed([*self.plays[:number], unfinished], "I")
                yield self._step(feed, play, side, count, self.order[side][slot])
            self._take_in(side, play["playEvents"][-1], _legs(play, len(play["playEvents"]) - 1))
            # After a play MLB states these outright, so they are not worked out here.
            self.outs = play["count"]["outs"]
            self.score = [play["result"]["awayScore"], play["result"]["homeScore"]]
            if "atBatIndex" in play["about"]:  # a scripted feed has neither that nor these
                posts = enumerate(("postOnFirst", "postOnSecond", "postOnThird"), 1)
                self.runners = {
                    b: play["matchup"][key]["id"] for b, key in posts if key in play["matchup"]
                }
            yield self._step(self._feed(self.plays[: number + 1], "I"), play, side, (0, 0), None)
        yield self._step(self._stamped(self.final), play, side, (0, 0), None)

    def _step(self, feed, play, side, count, batter):
        fielders = {int(at): man for at, man in self.fielders[1 - side].items() if at in POSTS}
        facts = self.outs, count, tuple(self.score), dict(self.runners), fielders, batter
        return Step(feed, play["about"]["inning"], side, *facts)

    def _take_in(self, side, event, legs):
        kind, man = event["details"].get("eventType", ""), event.get("player", {}).get("id")
        if kind == "runner_placed":
            self.runners[2] = man
        elif kind == "offensive_substitution":
            leaving = self.order[side][event["battingOrder"][0]]
            self.runners = {at: man if old == leaving else old for at, old in self.runners.items()}
            self._enter(side, man, "", event)
        elif kind in ("pitching_substitution", "defensive_substitution", "defensive_switch"):
            is_batting = f"ID{man}" in self.boxes[side]["players"]
            self._enter(side if is_batting else 1 - side, man, event["position"]["code"], event)
        moved = [leg for leg in legs if leg["movement"]["end"] or leg["movement"]["isOut"]]
        last_legs = {leg["details"]["runner"]["id"]: leg["movement"] for leg in moved}
        self.runners = {at: old for at, old in self.runners.items() if old not in last_legs}
        for runner, movement in last_legs.items():
            self.outs += bool(movement["isOut"])
            self.score[side] += movement["end"] == "score"
            if movement["end"] in BASES:
                self.runners[BASES[movement["end"]]] = runner

    def _enter(self, side, man, position, entry):
        self.entered.add(man)
        self.fielders[side][position] = man
        if slot := entry.get("battingOrder", "")[:1]:
            self.order[side][slot] = man

    def _unfinished(self, play, index, side, batter):
        event, pitcher = play["playEvents"][index], self.fielders[1 - side]["1"]
        # As in the real snapshots, an action's name stands where the result will.
        action = {"eventType": kind} if (kind := event["details"].get("eventType")) else {}
        return {
            "about": play["about"] | {"isComplete": False},
            "result": {"awayScore": self.score[0], "homeScore": self.score[1], **action},
            "count": event["count"] | {"outs": self.outs},
            "matchup": play["matchup"] | {"batter": {"id": batter}, "pitcher": {"id": pitcher}},
            "playEvents": play["playEvents"][: index + 1],
            "runners": _legs(play, 0, index),
        }

    def _feed(self, plays, state):
        teams = {
            name: self._box(box) for name, box in zip(("away", "home"), self.boxes, strict=True)
        }
        runs = {name: {"runs": runs} for name, runs in zip(teams, self.score, strict=True)}
        innings = self.final["liveData"]["linescore"].get("scheduledInnings", 9)
        line = {"teams": runs, "scheduledInnings": innings}
        live = {"plays": {"allPlays": plays}, "boxscore": {"teams": teams}, "linescore": line}
        status = {"codedGameState": state, "detailedState": STATUSES[state]}
        feed = _with(self.final, "gameData", "status", status) | {"liveData": live}
        return self._stamped(feed)

    def _stamped(self, feed):
        self.made += 1
        return feed | {"metaData": {"wait": self.wait, "timeStamp": f"20260101_{self.made:06}"}}

    def _box(self, box):
        """Those who have yet to play are on the bench or in the bullpen."""
        players, to_come = {}, []
        for key, man in box["players"].items():
            has_played = man["person"]["id"] in self.entered
            kept = ("person", "battingOrder", "allPositions") if has_played else ("person",)
            players[key] = {name: man[name] for name in kept if name in man}
            to_come += [man["person"]["id"]] * ("allPositions" in man and not has_played)
        relievers = [man for man in to_come if man in box["pitchers"] and _is_pitcher(box, man)]
        return {
            "players": players,
            "pitchers": [man for man in box["pitchers"] if man in self.entered],
            "bench": [*box.get("bench", ()), *(man for man in to_come if man not in relievers)],
            "bullpen": [*box.get("bullpen", ()), *relievers],
        }


def _is_pitcher(box, man):
    return box["players"][f"ID{man}"]["allPositions"][0]["code"] == "1"


def _legs(play, first, last=99):
    return [leg for leg in play["runners"] if first <= leg["details"]["playIndex"] <= last]


def _with(feed, part, key, value):
    return feed | {part: feed[part] | {key: value}}
