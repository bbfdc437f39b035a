"""The files that go with event files: rosters, team lists, biographies, parks and the id map."""

import re
from dataclasses import dataclass, field

import pandas as pd

from datastore.files.delimited import digits_in
from datastore.gamelog.log import conform
from datastore.gamelog.schema import PARKS, TEAMS
from datastore.sources.franchises import franchises_of
from datastore.sources.retrosheet.people import Facts, Register

_LEAGUES = {"A": "AL", "N": "NL", "F": "FL"}


@dataclass
class References:
    """Each `add_` method takes a table of text, under lower-case column names."""

    people: Register = field(default_factory=Register)
    teams: dict[tuple[int | None, str], Facts] = field(default_factory=dict)
    parks: dict[str, str] = field(default_factory=dict)

    def remember(self, people: pd.DataFrame, parks: pd.DataFrame) -> None:
        """Learn from a stored season's tables, for when the files themselves are lacking."""
        facts = people.assign(
            id=people["retrosheet"].where(people["retrosheet"] != "", people["player"]),
            last=people["short_name"],
            born=people["born"].dt.strftime("%Y%m%d").fillna(""),
        )[["id", "mlbam", "name", "last", "bats", "throws", "born"]]
        known = self.people.remembered
        for player, said in _by_id(facts).items():
            known[player] = {**known.get(player, {}), **{k: v for k, v in said.items() if v}}
        named = parks[parks["name"] != parks["park"]]
        self.parks |= dict(zip(named["park"], named["name"], strict=True))

    def add_roster(self, rows: pd.DataFrame, year: int | None) -> None:
        hands = rows.assign(bats=rows["bats"].str.upper(), throws=rows["throws"].str.upper())
        self.people.rosters.setdefault(year, {}).update(_by_id(hands))

    def add_teams(self, rows: pd.DataFrame, year: int | None) -> None:
        self.teams |= {(year, code.upper()): facts for code, facts in _by_id(rows).items()}

    def add_biographies(self, rows: pd.DataFrame) -> None:
        facts = pd.DataFrame({
            "id": rows["id"],
            "first": rows["usename"],
            "last": rows["lastname"],
            "born": digits_in(rows["birthdate"]),
            "bats": rows["bats"].str.upper(),
            "throws": rows["throws"].str.upper(),
        })  # fmt: skip
        self.people.biographies |= _by_id(facts)

    def add_id_map(self, rows: pd.DataFrame) -> None:
        year, month, day = (digits_in(rows[f"birth_{part}"]) for part in ("year", "month", "day"))
        facts = pd.DataFrame({
            "id": rows["key_retro"],
            "mlbam": rows["key_mlbam"],
            "first": rows["name_first"],
            "last": rows["name_last"],
            "born": (year + month.str.zfill(2) + day.str.zfill(2)).where(day != "", ""),
        })  # fmt: skip
        self.people.id_map |= _by_id(facts)

    def add_parks(self, rows: pd.DataFrame) -> None:
        names = rows["name"].str.replace(r"\s*;.*", "", regex=True)  # the first of several
        listed = zip(rows["parkid"].str.upper(), names, strict=True)
        self.parks |= {park: " ".join(name.split()) for park, name in listed if name}

    def team_table(self, codes: set[str], year: int) -> pd.DataFrame:
        """The teams with those Retrosheet codes. One that MLB never named keeps its code."""
        clubs = {club.retrosheet: club._asdict() for club in franchises_of(year).values()}
        rows = []
        for code in codes:
            listed = self.teams.get((year, code)) or self.teams.get((None, code), {})
            row = clubs.get(code) or {"team": code, "nickname": code, "city": "", "league": ""}
            # Team lists have each year's nickname, but their cities lag behind moves.
            rows.append({
                "team": row["team"],
                "retrosheet": code,
                "city": row["city"] or listed.get("city", ""),
                "nickname": listed.get("nickname") or row["nickname"],
                "league": row["league"] or _LEAGUES.get(listed.get("league", ""), ""),
            })  # fmt: skip
        return conform(pd.DataFrame(rows).sort_values(["team", "retrosheet"]), TEAMS)

    def park_table(self, parks: set[str]) -> pd.DataFrame:
        rows = [(park, self.parks.get(park, park)) for park in sorted(parks)]
        return conform(pd.DataFrame(rows, columns=list(PARKS)), PARKS)


def year_in(file_name: str) -> int | None:
    """The season in a name such as NYA2024.ROS, KC11961.ROS or TEAM2024."""
    found = re.search(r"([0-9]{4})(\.[a-z]+)*$", file_name, re.IGNORECASE)
    return int(found[1]) if found else None


def _by_id(rows: pd.DataFrame) -> dict[str, Facts]:
    columns = [str(name) for name in rows]
    records = zip(*(rows[name].tolist() for name in columns), strict=True)
    return {facts["id"]: facts for facts in (dict(zip(columns, r, strict=True)) for r in records)}
