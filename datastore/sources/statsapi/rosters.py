"""A team's roster: who is active, and who is on an injured list."""

import re

from datastore.sources.statsapi.responses import Coded, Record, decode
from datastore.sources.statsapi.schedule import ListedPlayer


class RosterEntry(Record, frozen=True):
    person: ListedPlayer
    position: Coded = Coded()
    status: Coded = Coded()

    @property
    def injured_list(self) -> int:
        """The length in days of the injured list that he is on, such as D60's; 0 for none."""
        found = re.fullmatch(r"D([0-9]{1,3})", self.status.code)
        return int(found[1]) if found else 0


class Roster(Record, frozen=True):
    roster: tuple[RosterEntry, ...]
    roster_type: str = ""  # MLB may answer with another than was asked for


def read_roster(content: bytes) -> Roster:
    return decode(content, Roster, "a roster")
