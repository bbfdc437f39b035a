"""One game in Retrosheet's notation, scripted play by play: Boston at New York."""

import re
from datetime import date

from tests.support.retrosheet import hitter, opening_records, pitcher, sources_of

AWAY_STARTER, HOME_STARTER, RELIEVER = pitcher("BOS", 1), pitcher("NYA", 1), pitcher("NYA", 9)
SIDES_CHANGE = "sides change"
THREE_UP = ("K", "K", "K", SIDES_CHANGE)

_RECORD = re.compile(r"[a-z]+,")
_BATTER_STAYS = re.compile(r"NP|SB|CS|PO|WP|PB|BK|DI|OA|FLE")


def visitor(number):
    return hitter("BOS", number)


def account(*steps, inning=1, day=date(2030, 4, 1), number=0, info=()):
    """A step is a play, "count,pitches,play", SIDES_CHANGE, or any other record as it is."""
    lines = opening_records("BOS", "NYA", day, number, info=info)
    orders = [[hitter(team, slot) for slot in range(1, 10)] for team in ("BOS", "NYA")]
    turns, halves, first = [0, 0], 0, int("info,htbf,true" in info)
    for step in steps:
        side = (first + halves) % 2
        if step == SIDES_CHANGE:
            halves += 1
        elif _RECORD.match(step):
            lines.append(step)
            if (entry := step.split(","))[0] == "sub" and entry[-2] != "0":
                orders[int(entry[-3])][int(entry[-2]) - 1] = entry[1]
        else:
            count, pitches, play = ["??", "", *step.split(",")][-3:]
            batter = orders[side][turns[side] % 9]
            lines.append(f"play,{inning + halves // 2},{side},{batter},{count},{pitches},{play}")
            turns[side] += not _BATTER_STAYS.match(play)
    return "\n".join([*lines, f"data,er,{HOME_STARTER},0", ""])


def scripted(*steps, files=None, **options):
    return sources_of({"2030NYA.EVA": account(*steps, **options), **(files or {})}).log(2030)
