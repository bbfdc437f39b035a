"""Scores 2024–25's likely lineups and starters against the real ones, from earlier games alone."""

from collections import defaultdict

import numpy as np

from datastore.clubs.club import Club
from datastore.files.folders import BUNDLED
from datastore.models.rosters.fit import team_games
from datastore.seasons.library import Library
from engine.baseball import SLOTS

YEARS = 2024, 2025


def main() -> None:
    scores = defaultdict(list)
    for season, team, history, game, day, hand in team_games(map(Library(BUNDLED).season, YEARS)):
        usage, club = history.usage, Club(season, team, day)
        before, real = usage.games_before(day), history.slots[game]
        ours = np.zeros_like(real)
        for slot, hitter in enumerate(club.lineup(hand)):
            if hitter.id in usage.ids:
                ours[usage.ids.index(hitter.id), slot] = 1
        same_hand = np.flatnonzero(usage.game_hands[:before] == hand)
        copied = history.slots[same_hand[-1] if len(same_hand) else before - 1]
        for name, guess in (("Likely lineup", ours), ("Last lineup against that hand", copied)):
            scores[f"{name}: starters of {SLOTS}"].append(guess.sum(axis=1) @ real.sum(axis=1))
            scores[f"{name}: slots of {SLOTS}"].append((guess * real).sum())
        starter = usage.ids[history.pitched_first[game].argmax()]
        scores["Next man up: share right"].append(club.starter.id == starter)
        earlier = usage.ids[history.pitched_first[game - 5].argmax()]
        scores["The starter five games before: share right"].append(earlier == starter)
    for name, each in scores.items():
        error = np.std(each) / np.sqrt(len(each))
        print(f"{name:<48}{np.mean(each):6.3f} ± {error:.3f} in {len(each):,} lineups")


if __name__ == "__main__":
    main()
