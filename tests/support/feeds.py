"""Invented games, written as the Stats API would write them."""

import json
import random

from datastore.sources.statsapi.saved import read_feeds

OUT, HOME = "out", 4
BASES = {0: None, 1: "1B", 2: "2B", 3: "3B", HOME: "score", OUT: None}
TEAM_IDS = {"BOS": 111, "NYY": 147, "TB": 139, "TOR": 141}


class ScriptedFeed:
    """A team's hitters are its id followed by 01 to 09, and its starter is 10.

    Moves map a starting base, 0 for the batter, to a base, OUT, or a list of them for several legs.
    """

    def __init__(self, pk=1, day="2026-04-01", away="BOS", home="NYY", inning=1):
        self.pk, self.day, self.teams = pk, day, (away, home)
        self.order = [[self.player(side, n) for n in range(1, 10)] for side in (0, 1)]
        self.pitchers = [[self.player(side, 10)] for side in (0, 1)]
        self.box = [{}, {}]
        for side in (0, 1):
            self._list(side, self.player(side, 10), None, 1)
            for slot, player in enumerate(self.order[side]):
                self._list(side, player, f"{slot + 1}00", slot + 2)
        self.inning, self.side, self.outs = inning, 0, 0
        self.score, self.up, self.bases = [0, 0], [0, 0], {}
        self.turns, self.events, self.legs, self.count = [], [], [], [0, 0]

    def player(self, side, number):
        return TEAM_IDS[self.teams[side]] * 100 + number

    @property
    def batter(self):
        return self.order[self.side][self.up[self.side]]

    def pitch(self, codes, **fields):
        for code in codes.split():
            self.count[0] += code in ("B", "VB", "VP")
            self.count[1] += code in ("C", "S", "AC") or (code == "F" and self.count[1] < 2)
            thrown = code not in ("VB", "VP", "AC", "1", "PSO")
            data = {"startSpeed": 94.0, "coordinates": {"pX": 0.1, "pZ": 2.5}, "zone": 5}
            tracked = {"pitchData": data} if thrown else {}
            self._event({"code": code, "type": {"code": "FF"}}, isPitch=thrown, **tracked | fields)
        return self

    def action(self, kind, moves, **details):
        self._event({"eventType": kind})
        return self.move(kind, moves, **details)

    def place_runner(self, player):
        self.bases[2] = player
        self._event({"eventType": "runner_placed"}, player={"id": player}, base=2)
        return self

    def substitute(self, player, position, slot=None):
        batting = position > 10
        side = self.side if batting else 1 - self.side
        fields = {"player": {"id": player}, "position": {"code": str(position)}}
        if slot is not None:
            fields["battingOrder"] = f"{slot + 1}01"
            old, self.order[side][slot] = self.order[side][slot], player
            self.bases = {at: player if man == old else man for at, man in self.bases.items()}
        if position == 1:
            self.pitchers[side].append(player)
        self._list(side, player, fields.get("battingOrder"), position)
        kind = "offensive" if batting else "pitching" if position == 1 else "defensive"
        self._event({"eventType": f"{kind}_substitution"}, **fields)
        return self

    def move(self, kind, moves, credits=(), **details):
        men = {0: self.batter, **self.bases}
        self.bases = {base: man for base, man in self.bases.items() if base not in moves}
        for start, path in moves.items():
            stops = path if isinstance(path, list) else [path]
            about = {"eventType": kind, "runner": {"id": men[start]}, "earned": True, **details}
            for here, there in zip([start, *stops], stops, strict=False):
                movement = {"start": BASES[here], "end": BASES[there], "isOut": there == OUT}
                index = {"playIndex": len(self.events) - 1}
                self.legs.append(
                    {"movement": movement, "details": about | index, "credits": credits}
                )
            self.outs += stops[-1] == OUT
            self.score[self.side] += stops[-1] == HOME
            if stops[-1] in (1, 2, 3):
                self.bases[stops[-1]] = men[start]
        return self

    def hit(self, kind, moves, trajectory="ground_ball", **details):
        ball = {"trajectory": trajectory, "location": "6", "launchSpeed": 90.0, "launchAngle": 5.0}
        return self.pitch("X", hitData=ball).end(kind, moves, **details)

    def strike_out(self, batters=1):
        for _ in range(batters):
            self.pitch("C S S").end("strikeout", {0: OUT})
        return self

    def end(self, kind, moves, **details):
        self.move(kind, moves, **details)
        pitcher = self.pitchers[1 - self.side][-1]
        self.turns.append(
            {
                "about": {"inning": self.inning, "isTopInning": self.side == 0},
                "result": {
                    "eventType": kind,
                    "awayScore": self.score[0],
                    "homeScore": self.score[1],
                },
                "count": {"outs": self.outs},
                "matchup": {
                    "batter": {"id": self.batter},
                    "pitcher": {"id": pitcher},
                    "batSide": hand_of(self.batter),
                    "pitchHand": hand_of(pitcher),
                },
                "playEvents": self.events,
                "runners": self.legs,
            }
        )
        self.events, self.legs, self.count = [], [], [0, 0]
        self.up[self.side] = (self.up[self.side] + (0 in moves)) % 9
        if self.outs == 3:
            self.inning, self.side = self.inning + self.side, 1 - self.side
            self.outs, self.bases = 0, {}
        return self

    def feed(self, state="F"):
        sides = {"away": 0, "home": 1}
        people = [entry["person"]["id"] for box in self.box for entry in box.values()]
        return {
            "gameData": {
                "game": {"pk": self.pk, "type": "R", "season": self.day[:4]},
                "datetime": {"officialDate": self.day},
                "status": {"codedGameState": state, "detailedState": "As scripted"},
                "teams": {name: team_of(self.teams[side]) for name, side in sides.items()},
                "venue": {"id": 3313, "name": "Yankee Stadium"},
                "players": {f"ID{player}": person_of(player) for player in people},
            },
            "liveData": {
                "plays": {"allPlays": self.turns},
                "linescore": {
                    "teams": {name: {"runs": self.score[side]} for name, side in sides.items()}
                },
                "boxscore": {
                    "teams": {
                        name: {"players": self.box[side], "pitchers": self.pitchers[side]}
                        for name, side in sides.items()
                    }
                },
            },
        }

    def content(self, state="F"):
        return json.dumps(self.feed(state)).encode()

    def _event(self, details, **fields):
        count = {"balls": self.count[0], "strikes": self.count[1]}
        self.events.append({"details": details, "count": count, **fields})

    def _list(self, side, player, order, position):
        entry = {"person": {"id": player}, "allPositions": [{"code": str(position)}]}
        self.box[side].setdefault(f"ID{player}", entry | ({"battingOrder": order} if order else {}))


def hand_of(player):
    return {"code": "L" if player % 2 else "R"}


def person_of(player):
    hands = {"batSide": hand_of(player), "pitchHand": hand_of(player)}
    return {"id": player, "fullName": f"Sam Number{player}", "birthDate": "1999-05-06", **hands}


def team_of(team):
    return {"id": TEAM_IDS[team], "abbreviation": team}


def whole_game(pk, year=2026):
    """A random game in which every hit moves every runner as far as the batter."""
    luck = random.Random(pk)
    away, home = luck.sample(sorted(TEAM_IDS), 2)
    game = ScriptedFeed(pk, f"{year}-04-{1 + pk % 28:02}", away, home)
    while game.inning <= 9 or game.side or game.score[0] == game.score[1]:
        bases = luck.choices([OUT, 1, 2, 3, HOME], [70, 20, 6, 1, 3])[0]
        game.pitch(luck.choice(["", "B", "B C", "C F B"]))
        if bases != OUT:
            moves = {start: min(start + bases, HOME) for start in [0, *game.bases]}
            game.hit(["single", "double", "triple", "home_run"][bases - 1], moves, "line_drive")
        elif luck.random() < 0.3:
            game.pitch(" ".join("S" * (3 - game.count[1]))).end("strikeout", {0: OUT})
        else:
            game.hit("field_out", {0: OUT}, luck.choice(["ground_ball", "fly_ball", "popup"]))
    return game


def invented_log(games, year=2026):
    """The log of the whole games with those ids."""
    (log,), _ = read_feeds((str(pk), whole_game(pk, year).content()) for pk in games)
    return log
