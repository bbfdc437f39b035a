"""Keeps a game's score from its play-by-play alone, as a listener would."""

import re
from collections import Counter, defaultdict
from itertools import chain

from engine.game.stats import Bat

OUT, HOME = 0, 4
BASES = {"first": 1, "second": 2, "third": 3, "home": HOME}

# What the batter's sentence credits him with, and where it puts him; the first match counts.
DEEDS = [
    (r"strikes out, but", [Bat.STRIKEOUTS], 1),
    (
        r"strikes out|struck out|on strikes|strike three|goes down|caught looking|\bfans\b",
        [Bat.STRIKEOUTS],
        OUT,
    ),
    (r"intentional", [Bat.WALKS, Bat.INTENTIONAL_WALKS], 1),
    (r"\bwalks?\b", [Bat.WALKS], 1),
    (r"is (hit|plunked) by", [Bat.HIT_BY_PITCH], 1),
    (r"homer|home run|grand slam", [Bat.HITS, Bat.HOME_RUNS], HOME),
    (r"sacrifice bunt.* reaches", [Bat.SACRIFICE_BUNTS], 1),
    (r"sacrifice bunt", [Bat.SACRIFICE_BUNTS], OUT),
    (r"sacrifice fly.*(reaches|choice)|reaches as his sacrifice", [Bat.SACRIFICE_FLIES], 1),
    (r"sacrifice fly", [Bat.SACRIFICE_FLIES], OUT),
    (r"reaches|fielder's choice", [], 1),
    (r"(double|triple) play", [], OUT),
    (r"\bsingles?\b", [Bat.HITS, Bat.SINGLES], 1),
    (r"\bdoubles?\b", [Bat.HITS, Bat.DOUBLES], 2),
    (r"\btriples?\b", [Bat.HITS, Bat.TRIPLES], 3),
    (r"\bout\b|is retired", [], OUT),
]
KEPT = sorted(
    {stat for _, stats, _ in DEEDS for stat in stats}
    | {Bat.PLATE_APPEARANCES, Bat.RUNS, Bat.STOLEN_BASES, Bat.CAUGHT_STEALING}
)


class Scorekeeper:
    """Men are (side, the record's player)."""

    def __init__(self, narrator):
        self.score, self.errors, self.outs, self.bases = [0, 0], [0, 0], 0, {}
        self.lines = defaultdict(Counter)
        self._narrator, self._half, self._patterns = narrator, None, {}

    def hear(self, line):
        if self._half != (line.inning, line.side):
            self._half, self.outs, self.bases = (line.inning, line.side), 0, {}
        text = self._marked(line)
        if found := re.match(r"<(\d+)> starts the inning on second", text):
            self.bases[int(found[1])] = 2
        elif found := re.match(r"<(\d+)> runs for <(\d+)> at (\w+)", text):
            assert self.bases.pop(int(found[2])) == BASES[found[3]]
            self.bases[int(found[1])] = BASES[found[3]]
        elif line.play:
            self.errors[1 - line.side] += text.count(" an error") + text.count(" another error")
            for words in re.split(r"\. (?=<)", text):
                if words.startswith("<") and not re.match(r"<\d+> is \d", words):
                    self._hear_sentence(line.side, words.split(". ")[0])

    def _marked(self, line):
        if line.side not in self._patterns:
            names, men = self._narrator.names, self._narrator.book.sheets[line.side].slots
            known = {
                call(line.side, man): man
                for call in (names.full, names.brief)
                for man in chain(*men)
            }
            pattern = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
            self._patterns[line.side] = re.compile(rf"(?<!\w)({pattern})(?!\w)"), known
        pattern, known = self._patterns[line.side]
        text = pattern.sub(lambda name: f"<{known[name[1]]}>", line.text)
        return re.sub(r"\.(?= [a-z(])", "", text)  # a fielder's "Jr." need not end the sentence

    def _hear_sentence(self, side, words):
        men = [int(man) for man in re.findall(r"<(\d+)>", words)]
        line = self.lines[side, men[0]]
        if men[0] not in self.bases:
            stats, end = next((stats, end) for deed, stats, end in DEEDS if re.search(deed, words))
            line.update([Bat.PLATE_APPEARANCES, *stats])
            self._move(side, men[0], _onward(words, end))
        elif re.search(r"(goes|moves) to", words):
            for man, base in re.findall(r"<(\d+)>[a-z ]* to (\w+)", words):
                self._move(side, int(man), BASES[base])
        elif found := re.search(r"(steals|caught stealing) (\w+)", words):
            assert BASES[found[2]] == self.bases[men[0]] + 1
            line[Bat.STOLEN_BASES if found[1] == "steals" else Bat.CAUGHT_STEALING] += 1
            self._move(side, men[0], _onward(words, BASES[found[2]] * (found[1] == "steals")))
        else:
            assert re.search(r"\bscores?\b|\bout\b|(picked|doubled) off", words), words
            if found := re.search(r"(?:off|from) (\w+)", words):
                assert BASES[found[1]] == self.bases[men[0]], words
            for man in men:
                self._move(side, man, HOME if "score" in words else OUT)

    def _move(self, side, man, end):
        self.bases.pop(man, None)
        if end == OUT:
            self.outs += 1
        elif end == HOME:
            self.score[side] += 1
            self.lines[side, man][Bat.RUNS] += 1
        else:
            self.bases[man] = end


def _onward(words, end):
    if "thrown out" in words:
        return OUT
    if re.search(r"\bscores\b", words):
        return HOME
    found = re.search(r"(?:takes|safe at) (first|second|third)", words)
    return BASES[found[1]] if found else end
