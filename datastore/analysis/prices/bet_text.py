"""Reads what a bet is on, as people type it: "Skenes K", "PIT runs" or "first five"."""

import re
from collections.abc import Sequence
from contextlib import suppress

from datastore.analysis.prices.bets import Part, PlayerCount, Runs
from datastore.seasons.lookup import find_team
from datastore.seasons.names import fold, named
from datastore.simulation.prepared_game import PreparedGame
from engine.errors import BadInputError
from engine.game.stats import BATTING_LABELS, PITCHING_LABELS, Bat, Pit
from engine.game.tally import TEAM_ROW

_PARTS = {
    Part.FIRST_FIVE: re.compile(r"\b(f5|(first|1st)[ _-](five|5)( innings)?)\b", re.IGNORECASE),
    Part.FIRST_INNING: re.compile(r"\b(first|1st)[ _-]inning\b", re.IGNORECASE),
}
# What a file's column of bets may call those on the game itself, as folded text.
_THE_GAME = ("", "game", "moneyline", "ml", "run line", "spread", "total", "runs", "total runs")
_LONGEST_STAT = 3  # words

BATTING_NAMES = {fold(name): stat for stat in Bat for name in (stat.name, BATTING_LABELS[stat])}
BATTING_NAMES |= {"homers": Bat.HOME_RUNS, "rbis": Bat.RBI, "steals": Bat.STOLEN_BASES}
BATTING_NAMES |= {"so": Bat.STRIKEOUTS, "ks": Bat.STRIKEOUTS, "runs scored": Bat.RUNS}
PITCHING_NAMES = {fold(name): stat for stat in Pit for name in (stat.name, PITCHING_LABELS[stat])}
PITCHING_NAMES |= {"so": Pit.STRIKEOUTS, "ks": Pit.STRIKEOUTS, "outs recorded": Pit.OUTS}
_ALLOWED = {f"{name} allowed": stat for name, stat in PITCHING_NAMES.items()}


def part_and_subject(text: str) -> tuple[Part, str]:
    """The part of the game that is named, and the rest: empty unless it names a team or player."""
    part = next((part for part, words in _PARTS.items() if words.search(text)), Part.WHOLE)
    rest = text if part is Part.WHOLE else _PARTS[part].sub("", text)
    return part, "" if fold(rest) in _THE_GAME else rest.strip()


def counts_named(text: str, games: Sequence[PreparedGame]) -> list[tuple[int, Runs | PlayerCount]]:
    """What the text names, with its game's index: the runs of every game, or one count of one."""
    part, subject = part_and_subject(text)
    if not subject:
        return [(index, Runs(part)) for index in range(len(games))]
    who, stat = _split_at_stat(subject)
    found = [
        (index, count)
        for index, game in enumerate(games)
        for count in _team_counts(game, who, stat, part) or _player_counts(game, who, stat)
    ]
    if not found and not stat:
        raise BadInputError(f'{subject!r} is not a team here, or a player and a stat, as "Cole K"')
    if not found:
        raise BadInputError(f"nobody named {who!r} who could have {stat!r} is playing")
    if len({index for index, _ in found}) > 1:
        raise BadInputError(f"{who!r} is in more than one game; give a full name, or the game")
    if len(found) > 1:
        raise BadInputError(f"{who!r} could be either of two in this game; give a full name")
    if part is not Part.WHOLE and isinstance(found[0][1], PlayerCount):
        raise BadInputError("only runs are counted for a part of a game")
    return found


def _split_at_stat(subject: str) -> tuple[str, str]:
    words, stats = subject.split(), {*BATTING_NAMES, *PITCHING_NAMES, *_ALLOWED, "total"}
    for start in range(max(len(words) - _LONGEST_STAT, 1), len(words)):
        if (stat := fold(" ".join(words[start:]))) in stats:
            return " ".join(words[:start]), stat
    return subject, ""


def _team_counts(game: PreparedGame, who: str, stat: str, part: Part) -> list[Runs | PlayerCount]:
    code = who.upper()
    with suppress(BadInputError):
        code = find_team(game.matchups.season, who)
    sides = [
        side
        for side, (word, squad) in enumerate(zip(("AWAY", "HOME"), game.squads, strict=True))
        if code in (word, squad.team, squad.team.partition("@")[0])
    ]
    if stat in ("", "total") or BATTING_NAMES.get(stat) is Bat.RUNS:
        return [Runs(part, side) for side in sides]
    known: dict[str, Bat | Pit] = {**PITCHING_NAMES, **_ALLOWED, **BATTING_NAMES}
    return [PlayerCount(side, TEAM_ROW, known[stat]) for side in sides]


def _player_counts(game: PreparedGame, who: str, stat: str) -> list[Runs | PlayerCount]:
    """A man who both hits and pitches is the pitcher for strikeouts, and otherwise the hitter."""
    person, pitching = game.matchups.directory.person, (PITCHING_NAMES | _ALLOWED).get(stat)
    hitters = [
        (person(hitter), PlayerCount(side, index, BATTING_NAMES[stat]))
        for side, squad in enumerate(game.squads)
        for index, hitter in enumerate(squad.hitters[: squad.bench_end])
        if stat in BATTING_NAMES and index != squad.pitchers_slot
    ]
    pitchers = [
        (person(pitcher), PlayerCount(side, index, pitching))
        for side, squad in enumerate(game.squads)
        for index, pitcher in enumerate(squad.pitchers[: squad.pooled_index])
        if pitching is not None
    ]
    men = named(who, [man for man, _ in hitters + pitchers])
    ordered = pitchers + hitters if pitching is Pit.STRIKEOUTS else hitters + pitchers
    first_of_each = {man.id: count for man, count in reversed(ordered) if man in men}
    return list(first_of_each.values())
