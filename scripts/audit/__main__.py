"""python -m scripts.audit [--games N] [--by] [YEAR ...], on seasons imported with logs."""

import argparse
from collections import Counter

import pandas as pd

from datastore.clubs.lineups import has_starting_nines
from datastore.clubs.real_games import real_games, scenario_of
from datastore.seasons.library import Library
from datastore.simulation.prepared_game import prepare
from engine.scenario import Settings
from scripts.audit.games import Games, Numbers, real_games_in, simulated_games
from scripts.audit.moves import PLAYS, Roles, moves_made, rates_by, unheard_of
from scripts.audit.rules import broken_rules

REPLAYS = 100


def replayed(library: Library, year: int, games: int, numbers: Numbers, replays: int) -> Games:
    """About that many games, from real lineups and rosters spread evenly over the season."""
    season, count = library.season(year), -(-games // replays)
    known = [game for game in real_games(season).values() if has_starting_nines(season, game.game)]
    parts = []
    for at in range(count):
        scenario = scenario_of(library, Settings(year), known[at * len(known) // count])
        span = range(at * replays, (at + 1) * replays)
        parts.append(simulated_games(prepare(library, scenario), span, numbers))
    return Games.joined(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("years", nargs="*", type=int)
    parser.add_argument("--games", type=int, default=100_000, help="over all the seasons")
    parser.add_argument("--replays", type=int, default=REPLAYS, help="of each real game")
    parser.add_argument("--by", action="store_true", help="give rates by inning, lead and state")
    options, library = parser.parse_args(), Library()
    years = options.years or [year for year in library.years() if library.has_log(year)]
    faults: dict[str, Counter[str]] = {"simulated": Counter(), "real": Counter()}
    moves: dict[str, list[pd.DataFrame]] = {"simulated": [], "real": []}
    played: Counter[str] = Counter()
    per_game = {}
    for year in years:
        numbers, share = Numbers(), -(-options.games // len(years))
        real = real_games_in(library.log(year), numbers)
        roles, simulated = Roles(real), replayed(library, year, share, numbers, options.replays)
        for kind, games in (("simulated", simulated), ("real", real)):
            for rule, broken in broken_rules(games, year, roles.position_players).items():
                faults[kind][rule] += len(broken)
                if kind == "simulated" and len(broken):
                    print(f"{year}: {rule}: {len(broken):,}, first in game {broken.iloc[0]}")
            moves[kind].append(counts := moves_made(games, roles))
            per_game[year, kind] = counts.sum() / len(games.games)
            played[kind] += len(games.games)

    def show(title: str, table: pd.DataFrame) -> None:
        print(f"\n{title}\n{table.to_string(na_rep='')}")

    games_played = ", ".join(f"{count:,} {kind}" for kind, count in played.items())
    show(f"Rules broken, in games: {games_played}", pd.DataFrame(faults).astype("Int64"))
    show("Moves a game", pd.DataFrame(per_game).round(3))
    totals = {
        kind: pd.concat(each).groupby(level=[*each[0].index.names]).sum()
        for kind, each in moves.items()
    }
    odd = unheard_of(totals["simulated"], totals["real"]).round(1)
    rate = 1000 * odd["simulated"].sum() / played["simulated"]
    show(f"Moves where no real manager made them: {rate:.1f} in 1,000 games", odd)
    for levels in (["inning"], ["lead"], ["outs", "bases"]) * options.by:
        rates = pd.concat({kind: rates_by(each, levels) for kind, each in totals.items()}, axis=1)
        beside = rates.T.swaplevel().loc[totals["real"].columns.drop(PLAYS)]
        show(f"Moves in 1,000 plays, by {' and '.join(levels)}", beside.round(1))


if __name__ == "__main__":
    main()
