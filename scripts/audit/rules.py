"""The rules of play and of scoring, written apart from the kernel. Numbers are MLB's.

Each function gives, for each way of breaking a rule, the games in which it was broken: once for
every play or player concerned. Real games go through the same checks, which shows that they are
sound, and how often injuries and scorers' judgment make exceptions.
"""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import pandas as pd

from engine.baseball import HOME, PLATE_EVENTS, SLOTS, Base, Event, Position
from scripts.audit.games import BASES, ENDS, NOBODY, POSTS, Games

Faults = Iterator[tuple[str, pd.Series]]

THREE_BATTERS_SINCE = AUTOMATIC_RUNNER_SINCE = 2020
POSITION_PLAYER_LIMITS_SINCE = 2023
WALKS = (Event.WALK, Event.INTENTIONAL_WALK)
FREE_PASSES = (*WALKS, Event.HIT_BY_PITCH, Event.INTERFERENCE)
MISPLAYS = (Event.PASSED_BALL, Event.INTERFERENCE)
MAN = ["game", "side", "player"]


def broken_rules(games: Games, year: int, position_players: set[int]) -> dict[str, pd.Series]:
    faults = [
        *_in(
            games.plays, _order_of_play(games, year), _running(games.plays), _scoring(games.plays)
        ),
        *_in(games.plays, _fielders(games.plays)),
        *_substitutions(games),
        *_in(games.outings, _pitchers(games, year, position_players)),
        *_decisions(games),
        *(_box_scores(games, year) if len(games.batting) else ()),
    ]
    return dict(faults)


def _in(table: pd.DataFrame, *checks: Faults) -> Faults:
    return ((name, table.loc[mask, "game"]) for check in checks for name, mask in check)


def _on_base(end: pd.Series) -> pd.Series:
    return (end > Base.OUT) & (end < Base.HOME)


def _order_of_play(games: Games, year: int) -> Faults:
    p = games.plays
    following = p[["game", "inning", "half", "outs", "bases", "score", "opponent_score"]].shift(-1)
    is_last, outs, score = following["game"] != p["game"], p.outs + p.outs_made, p.score + p.runs
    goes_on, turns = ~is_last & (outs < 3), ~is_last & (outs >= 3)
    halves = 2 * (following.inning - p.inning) + following.half - p.half
    yield "A half-inning is not three outs", (outs > 3) | ~is_last & (halves != turns)
    yield (
        "The outs are miscounted",
        goes_on & (following.outs != outs) | turns & (following.outs > 0),
    )
    kept = following.score.where(goes_on, following.opponent_score)
    yield "The score is miscounted", ~is_last & (kept != score)

    is_late = p.inning >= p["game"].map(games.games["scheduled_innings"])
    is_won = is_late & (p.half == HOME) & (score > p.opponent_score)
    is_lost = is_late & (outs == 3) & (score < p.opponent_score)
    yield "A game goes on when decided, or stops when not (7.01)", is_last != (is_won | is_lost)
    is_extra = is_won & (score > p.opponent_score + 1) & (p.event != Event.HOME_RUN)
    yield "A run counts after the winning one (7.01(e))", is_extra

    bases = sum(_on_base(p[end]) * 2 ** (p[end].clip(1, 3) - 1) for end in ENDS)
    yield "A runner appears or vanishes", goes_on & (following.bases != bases)
    is_placed = is_late & (p.half == HOME) | (
        p.inning > p["game"].map(games.games.scheduled_innings)
    )
    due = 2 * (is_placed & (year >= AUTOMATIC_RUNNER_SINCE))
    yield "The automatic runner is misplaced (7.01(b))", turns & (following.bases != due)
    entries = games.entries[games.entries["position"] >= Position.PINCH_HITTER]
    pinched = (1000 * p["game"] + p["play"] + 1).isin(1000 * entries["game"] + entries["play"])
    swapped = pd.Series(False, p.index)
    for number, base in enumerate(BASES, 1):
        for end, man in zip(ENDS, ("batter", *BASES), strict=True):
            swapped |= (p[end] == number) & (p[base].shift(-1) != p[man])
    yield "A runner becomes another man", goes_on & swapped & ~pinched
    next_slot = p.groupby(["game", "side"])["slot"].shift(-1)
    due = (p.slot + (p.event < PLATE_EVENTS)) % SLOTS
    yield "A man bats out of turn (5.04(a))", next_slot.notna() & (next_slot != due)


def _running(p: pd.DataFrame) -> Faults:
    ends = [p[end] for end in ENDS]
    is_present = [p.event < PLATE_EVENTS, *(p.bases // 2**at % 2 == 1 for at in range(3))]
    absent = sum((end == Base.NOBODY) == is_on for end, is_on in zip(ends, is_present, strict=True))
    outs, runs = (sum(end == place for end in ends) for place in (Base.OUT, Base.HOME))
    yield (
        "A play's outs or runs are not its men's",
        (absent > 0) | (outs != p.outs_made) | (runs != p.runs),
    )
    is_live = p.outs + p.outs_made < 3
    passes = sum(_on_base(ahead) & (behind >= ahead) for behind, ahead in combinations(ends, 2))
    yield "A runner passes another or shares his base (5.06(a), 5.09(b))", is_live & (passes > 0)
    yield "A runner goes backward", sum(_on_base(e) & (e < at) for at, e in enumerate(ends)) > 0

    bases_hit = (p.event - Event.SINGLE + 1) * p.event.between(Event.SINGLE, Event.HOME_RUN)
    yield "A hit leaves the batter short of its base", _on_base(ends[0]) & (ends[0] < bases_hit)
    men = sum(each.astype(int) for each in is_present)
    yield "A home run leaves a man on", (p.event == Event.HOME_RUN) & (p.runs != men)
    yield "A free pass leaves the batter out", p.event.isin(FREE_PASSES) & (ends[0] == Base.OUT)
    held = sum(end == at for at, end in enumerate(ends) if at)
    yield "A balk does not move every runner (6.02)", (p.event == Event.BALK) & (held > 0)
    is_blocked = is_present[Base.FIRST] & (p.outs < 2)
    reaches = (p.event == Event.STRIKEOUT) & (ends[0] > Base.OUT)
    yield "A strikeout reaches an occupied first base (5.05(a))", reaches & is_blocked
    is_third_out = (p.outs == 2) & (ends[0] == Base.OUT) & (bases_hit == 0) & ~p.reached_on_error
    yield "A run counts as the batter makes the third out (5.08(a))", is_third_out & (p.runs > 0)


def _scoring(p: pd.DataFrame) -> Faults:
    is_in_air, can_score = p.event.between(Event.LINE_DRIVE, Event.POPUP), p.outs < 2
    is_fly = is_in_air & can_score & (p.runs > 0)
    yield "A sacrifice fly is not one (9.08(d))", p.sacrifice_fly & ~is_fly
    is_due = is_fly & (p.batter_end == Base.OUT) & (p.rbi > 0) & (p.errors == 0)
    yield "A run batted in on a catch is no sacrifice fly (9.08(d))", is_due & ~p.sacrifice_fly
    moved = sum(~p[end].isin((Base.NOBODY, at)) for at, end in enumerate(ENDS) if at) > 0
    yield (
        "A sacrifice bunt is not one (9.08(a))",
        (p.event == Event.SACRIFICE_BUNT) & ~(moved & can_score),
    )
    is_plain = p.event.isin(FREE_PASSES) & (p.bases == 7) | (p.event == Event.HOME_RUN)
    is_wrong = (p.rbi > p.runs) | (p.rbi > 0) & (p.event >= PLATE_EVENTS) | is_plain & (p.rbi == 0)
    is_grounded = (p.event == Event.GROUND_BALL) & p.double_play & (p.outs_made == 2)
    is_forced = is_grounded & (p.batter_end == Base.OUT) & (p.first_end == Base.OUT)
    yield "A run batted in is given or denied wrongly (9.04)", is_wrong | is_forced & (p.rbi > 0)
    yield "A double play has too few outs", p.double_play & (p.outs_made < 2)
    yield "A steal is credited to an empty base", (p.stolen | p.caught) & ~p.bases > 0

    is_plain = (p.outs_made == 0) & (p.outs == p.outs.shift(-1)) & (p.side == p.side.shift(-1))
    moved_on = pd.Series(False, p.index)
    for number, base in enumerate(BASES, 1):
        charged = p[f"{base}_pitcher"].shift(-1)
        for end, man in zip(ENDS, ("on_mound", *(f"{b}_pitcher" for b in BASES)), strict=True):
            moved_on |= (p[end] == number) & (charged != p[man])
    is_plain &= p["game"] == p["game"].shift(-1)
    yield "A runner is charged to the wrong pitcher (9.16(g))", is_plain & moved_on


def _fielders(p: pd.DataFrame) -> Faults:
    men = np.sort(p[[*POSTS, "on_mound"]].to_numpy(), axis=1)
    is_twice = ((men[:, 1:] == men[:, :-1]) & (men[:, 1:] > NOBODY)).any(axis=1)
    yield "A position is empty, or a man is at two (5.02)", (men == NOBODY).any(axis=1) | is_twice
    yield "A pool plays in place of a named man", (men < NOBODY).any(axis=1) | (p.batter < NOBODY)


def _substitutions(games: Games) -> Faults:
    entries = games.entries.sort_values(["game", "play"], kind="stable")
    batters = entries[(entries["slot"] >= 0) & (entries["player"] > NOBODY)]
    before = batters.groupby(["game", "side", "slot"])["player"].shift()
    arrivals = batters[batters["player"] != before]
    # Until play resumes, a new pitcher and fielder may be given each other's slots.
    arrivals = arrivals.drop_duplicates([*MAN, "play"], keep="last")
    again = arrivals.duplicated(MAN)
    yield "A man re-enters, or changes slots (5.10(d))", arrivals.loc[again, "game"]
    starters = entries[entries["play"] < 0]
    with_dh = starters.loc[starters["position"] == Position.DESIGNATED_HITTER, "game"]
    # A team may decline the DH, but does so only for a pitcher who hits well enough to bat higher.
    last = starters[(starters["position"] == Position.PITCHER) & (starters["slot"] == SLOTS - 1)]
    yield "Only one team has a DH (5.11)", last.loc[last["game"].isin(with_dh), "game"]


def _pitchers(games: Games, year: int, position_players: set[int]) -> Faults:
    o = games.outings
    is_back = o.duplicated(["game", "side", "on_mound"])
    yield "A pitcher comes back (5.10(d))", is_back & (o.on_mound > NOBODY)
    is_short = (o.batters < 3) & ~o.ended_inning & ~o.is_last & (year >= THREE_BATTERS_SINCE)
    yield "A pitcher leaves mid-inning before his third batter (5.10(g))", is_short
    is_extra = o.inning > o["game"].map(games.games["scheduled_innings"])
    is_allowed = is_extra | (o.lead <= -8) | (o.lead >= 10) & (o.inning == 9)
    is_barred = o.on_mound.isin(position_players) & (year >= POSITION_PLAYER_LIMITS_SINCE)
    yield "A position player pitches too soon (4.03(c))", is_barred & ~is_allowed


def _decisions(games: Games) -> Faults:
    p, given = games.plays, games.games
    takes_lead = (p.score <= p.opponent_score) & (p.score + p.runs > p.opponent_score)
    go_ahead = p[takes_lead].drop_duplicates("game", keep="last").set_index("game")
    last = p.drop_duplicates("game", keep="last").set_index("game")
    go_ahead = go_ahead.drop(
        last.index[last.score + last.runs == last.opponent_score], errors="ignore"
    )
    given = given.loc[go_ahead.index]

    needed, loser = go_ahead.opponent_score - go_ahead.score + 1, go_ahead.on_mound
    for base in reversed(BASES):
        scores = go_ahead[f"{base}_end"] == Base.HOME
        needed = needed - scores
        loser = loser.mask(scores & (needed == 0), go_ahead[f"{base}_pitcher"])
    yield "The loss goes to the wrong man (9.17(d))", _games_where(loser != given.losing_pitcher)

    staff = games.outings[games.outings.side == games.outings["game"].map(go_ahead.side)]
    starter, finisher = (staff[staff[end]].set_index("game") for end in ("is_first", "is_last"))
    so_far = p[(p.side != p["game"].map(go_ahead.side)) & (p.play < p["game"].map(go_ahead.play))]
    of_record = (
        so_far.groupby("game")["on_mound"].last().reindex(given.index).fillna(starter.on_mound)
    )
    is_short = (of_record == starter.on_mound) & (starter.outs_made < 15) & ~starter.is_last
    is_wrong = (of_record != given.winning_pitcher).where(
        ~is_short, of_record == given.winning_pitcher
    )
    yield "The win goes to the wrong man (9.17)", _games_where(is_wrong)

    on_base, outs = finisher.bases.map(int.bit_count), finisher.outs_made
    is_tight = (finisher.lead <= on_base + 2) | (finisher.lead <= 3) & (outs >= 3) | (outs >= 9)
    is_saved = is_tight & (finisher.lead > 0) & (outs > 0) & ~finisher.is_first
    saver = finisher.on_mound.where(is_saved & (finisher.on_mound != given.winning_pitcher), NOBODY)
    yield "A save is given or denied wrongly (9.19)", _games_where(saver != given.saving_pitcher)


def _games_where(mask: pd.Series) -> pd.Series:
    return mask.index[mask.astype(bool)].to_series()


def _box_scores(games: Games, year: int) -> Faults:
    p = games.plays
    is_at_bat = (p.event == Event.STRIKEOUT) | p.event.between(Event.SINGLE, Event.POPUP)
    shared = {
        "HITS": p.event.between(Event.SINGLE, Event.HOME_RUN),
        "HOME_RUNS": p.event == Event.HOME_RUN,
        "WALKS": p.event.isin(WALKS),
        "STRIKEOUTS": p.event == Event.STRIKEOUT,
        "RUNS": p.batter_end == Base.HOME,
    }
    turns = p.event < PLATE_EVENTS
    own = {"PLATE_APPEARANCES": turns, "AT_BATS": is_at_bat & ~p.sacrifice_fly, "RBI": p.rbi}
    batting = [_credited(p, p.side, p.batter, shared | own)]
    faced = {"BATTERS": turns, "OUTS": p.outs_made}
    pitching = [_credited(p, 1 - p.side, p.on_mound, shared | faced)]
    for at, base in enumerate(BASES):
        on = p[p[base] != NOBODY]
        runs = {"RUNS": on[f"{base}_end"] == Base.HOME}
        steals = {"STOLEN_BASES": on.stolen // 2**at % 2, "CAUGHT_STEALING": on.caught // 2**at % 2}
        batting.append(_credited(on, on.side, on[base], runs | steals))
        pitching.append(_credited(on, 1 - on.side, on[f"{base}_pitcher"], runs))
    # A man who scores past one who is put out takes over that one's pitcher (9.16(g)).
    passing = (p.third_end == Base.OUT) & (p.runs > 0)
    passing |= (p.second_end == Base.OUT) & (p.first_end == Base.HOME)
    for role, kept, parts, unchecked in (
        ("batter", games.batting, batting, []),
        ("pitcher", games.pitching, pitching, p["game"][passing]),
    ):
        due = pd.concat(parts).groupby(MAN).sum()
        gaps = due.sub(kept.groupby(MAN)[list(due.columns)].sum(), fill_value=0)
        wrong = gaps[gaps.any(axis=1)].reset_index()["game"]
        yield f"A {role}'s line is not his plays'", wrong[~wrong.isin(unchecked)]

    is_extra = p.inning > p["game"].map(games.games["scheduled_innings"])
    is_marred = (
        (p.errors > 0) | p.event.isin(MISPLAYS) | is_extra & (year >= AUTOMATIC_RUNNER_SINCE)
    )
    doubtful = p.runs * is_marred.groupby([p["game"], p.inning, p.side]).cummax()
    most = doubtful.groupby([p["game"], 1 - p.side]).sum()
    lines = games.pitching
    unearned = (lines.RUNS - lines.EARNED_RUNS).groupby([lines["game"], lines["side"]])
    is_wrong = (unearned.min() < 0) | (unearned.sum() > most)
    yield "A run is unearned with no misplay (9.16)", is_wrong[is_wrong].reset_index()["game"]


def _credited(
    plays: pd.DataFrame, side: pd.Series, man: pd.Series, stats: dict[str, pd.Series]
) -> pd.DataFrame:
    table = pd.DataFrame(stats).astype(int).assign(game=plays["game"], side=side, player=man)
    return table.groupby(MAN, as_index=False).sum()
