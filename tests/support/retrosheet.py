"""Game logs for tests: real seasons and invented ones."""

import random
from datetime import date, timedelta
from functools import cache
from itertools import product

from datastore.files.unpacking import File
from datastore.pipeline.source_files import Sources, read_sources
from datastore.sources.retrosheet.references import References
from tests.support.shared import shared_folder

TEAMS = ("BOS", "NYA", "LAN", "SDN")
POSITIONS = (8, 6, 9, 3, 10, 5, 7, 2, 4)
HITTERS, STARTERS, RELIEVERS = 13, 5, 8


@cache
def real_log(year, tracked=False):
    """1961, 1998 or 2021 to 2025, parsed once a test run in 5 to 10 s. Only 2024 has tracking."""
    shared = shared_folder()
    paths = [shared / "retrosheet" / f"{year}eve.zip", shared / "people"]
    return read_sources(paths + [shared / "savant" / str(year)] * tracked).log(year)


def sources_of(files, report=lambda line: None):
    """Sources from {name: text}, without touching the disk."""
    named = [File(name, text.encode(), named=True) for name, text in files.items()]
    return Sources(named, References(), report)


@cache
def invented_season(year=2030, games=60, seed=0):
    """Four teams with benches, rotations, bullpens, steals, errors and pitch sequences."""
    return sources_of(invented_files(year, games, seed)).log(year)


def invented_files(year=2030, games=60, seed=0):
    """That season's event file and rosters, as {name: text}."""
    rng = random.Random(seed)
    accounts = []
    for number in range(games):
        day, pair = divmod(number, 2)
        rivals = [TEAMS[0], *TEAMS[1 + day % 3 :], *TEAMS[1 : 1 + day % 3]]
        teams = rivals[2 * pair : 2 * pair + 2][:: 1 if day % 2 else -1]
        accounts.append(_InventedGame(rng, teams, date(year, 4, 1), day).text())
    rosters = {f"{team}{year}.ROS": _roster(team) for team in TEAMS}
    return {f"{year}ALL.EVA": "".join(accounts), **rosters}


def write_files(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def hitter(team, number):
    return f"{team.lower()}hh{number:03}"


def pitcher(team, number):
    return f"{team.lower()}pp{number:03}"


def entry(kind, player, side, slot, position):
    """A `start` or `sub` record; slots are 1 to 9, or 0 for a pitcher who does not bat."""
    return f'{kind},{player},"Al {player.title()}",{side},{slot},{position}'


def opening_records(away, home, day, number=0, starter=1, info=()):
    lines = [f"id,{home}{day:%Y%m%d}{number}", "version,2", f"info,visteam,{away}"]
    lines += [f"info,hometeam,{home}", f"info,site,{home}01", "info,pitches,pitches", *info]
    for side, team in enumerate((away, home)):
        for slot, position in enumerate(POSITIONS, 1):
            lines.append(entry("start", hitter(team, slot), side, slot, position))
        lines.append(entry("start", pitcher(team, starter), side, 0, 1))
    return lines


def _roster(team):
    hitters = [(hitter(team, n), "RLRBRL"[n % 6], "R") for n in range(1, HITTERS + 1)]
    pitchers = [(pitcher(team, n), "R", "RRL"[n % 3]) for n in range(1, STARTERS + RELIEVERS + 1)]
    return "".join(
        f"{player},{player.title()},Al,{bats},{throws},{team},X\n"
        for player, bats, throws in hitters + pitchers
    )


# Notation, weight, the batter's base and how far the runners go; None means only when forced.
_RESULTS = (
    ("K", 22, 0, 0), ("W", 8, 1, None), ("HP", 1, 1, None), ("S7/G56", 7, 1, 1),
    ("S9/L9", 7, 1, 2), ("D8/L8", 5, 2, 2), ("T9/F9", 1, 3, 3), ("HR/F7", 3, 4, 3),
    ("63/G6", 11, 0, 0), ("43/G4", 10, 0, 1), ("E5/G5", 1, 1, 1), ("6/L6", 6, 0, 0),
    ("8/F8", 13, 0, 0), ("4/P4", 5, 0, 0),
)  # fmt: skip


class _InventedGame:
    def __init__(self, rng, teams, opening_day, day):
        self.rng, self.teams = rng, teams
        starter = 1 + day % STARTERS
        self.lines = opening_records(*teams, opening_day + timedelta(day), starter=starter)
        self.orders = [[hitter(team, slot) for slot in range(1, 10)] for team in teams]
        self.benches = [rng.sample(range(10, HITTERS + 1), 2) for _ in teams]
        self.bullpens = [rng.sample(range(1, RELIEVERS + 1), RELIEVERS) for _ in teams]
        self.batters_left = [rng.randint(15, 28) for _ in teams]
        self.turns, self.score, self.taking_the_field = [0, 0], [0, 0], []

    def text(self):
        for half in product(range(1, 100), (0, 1)):
            self.inning, self.side = half
            if not self.won():
                self.half_inning()
            if self.side and self.inning >= 9 and self.score[0] != self.score[1]:
                break
        return "\n".join(self.lines) + "\n"

    def won(self):
        return self.side and self.inning >= 9 and self.score[1] > self.score[0]

    def half_inning(self):
        self.outs, self.bases = 0, set()
        if self.inning > 9:
            self.lines.append(f"radj,{self.orders[self.side][(self.turns[self.side] - 1) % 9]},2")
            self.bases = {2}
        while self.outs < 3 and not self.won():
            self.substitute()
            if self.bases == {1} and self.rng.random() < 0.12:
                self.steal()
            else:
                self.plate_appearance()

    def substitute(self):
        side, fielding, slot = self.side, 1 - self.side, self.turns[self.side] % 9
        if self.batters_left[fielding] <= 0 and self.bullpens[fielding]:
            reliever = pitcher(self.teams[fielding], STARTERS + self.bullpens[fielding].pop())
            self.play("", "NP")
            self.lines.append(entry("sub", reliever, fielding, 0, 1))
            self.batters_left[fielding] = self.rng.randint(3, 7)
        if self.inning > 6 and self.benches[side] and self.rng.random() < 0.08:
            self.play("", "NP")
            self.orders[side][slot] = player = hitter(self.teams[side], self.benches[side].pop())
            self.lines.append(entry("sub", player, side, slot + 1, 11))
            self.taking_the_field.append(entry("sub", player, side, slot + 1, POSITIONS[slot]))

    def steal(self):
        safe = self.rng.random() < 0.75
        self.play("", "SB2" if safe else "CS2(26)")
        self.bases, self.outs = ({2}, self.outs) if safe else (set(), self.outs + 1)

    def plate_appearance(self):
        text, _, batter, step = self.rng.choices(_RESULTS, [each[1] for each in _RESULTS])[0]
        pitches = self.pitches({"K": "S", "W": "B", "HP": "H"}.get(text, "X"))
        if text == "63/G6" and 1 in self.bases and self.outs < 2:
            text, self.outs, self.bases = "64(1)3/GDP/G6", self.outs + 1, self.bases - {1}
        self.outs += not batter
        ends = {
            base: min(4, base + (self.bases >= set(range(1, base)) if step is None else step))
            for base in sorted(self.bases, reverse=True)
            if self.outs < 3
        }
        moves = [f"{base}-{'.123H'[end]}" for base, end in ends.items() if end != base]
        self.play(pitches, f"{text}.{';'.join(moves)}".rstrip("."))
        self.score[self.side] += [*ends.values(), batter].count(4)
        self.bases = {*ends.values(), batter} & {1, 2, 3}
        self.turns[self.side] += 1
        self.batters_left[1 - self.side] -= 1
        self.lines += self.taking_the_field
        self.taking_the_field = []

    def pitches(self, last):
        balls = 3 if last == "B" else self.rng.choice((0, 0, 1, 1, 2, 3))
        strikes = 2 if last == "S" else self.rng.randint(0, 2)
        before = ["B"] * balls + self.rng.choices("CSF", k=strikes)
        self.rng.shuffle(before)
        return "".join(before) + "F" * (strikes == 2 and self.rng.random() < 0.3) + last

    def play(self, pitches, text):
        batter = self.orders[self.side][self.turns[self.side] % 9]
        self.lines.append(f"play,{self.inning},{self.side},{batter},??,{pitches},{text}")
