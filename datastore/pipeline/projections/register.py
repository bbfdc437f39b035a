"""Everyone in the seasons at hand, to be looked up by any id or by name."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

import pandas as pd

from datastore.seasons.library import Library
from datastore.seasons.names import bare, fold, is_variant
from datastore.seasons.people import Person, people_of
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.pooling import HITTER, PITCHER
from datastore.sources.franchises import franchise_of

_TEAM_SEASONS = 2  # a file may list a man with his team of any of his nearest seasons


@dataclass(eq=False)
class Player:
    person: Person  # as the nearest season has him
    born: int | None  # the year
    years: list[int] = field(default_factory=list)  # his seasons at hand, the nearest first
    franchises: set[int | str] = field(default_factory=set)
    roles: set[str] = field(default_factory=set)


class Register:
    def __init__(self, library: Library, year: int) -> None:
        self.by_id: dict[str, Player] = {}  # MLBAM's and Retrosheet's
        self._by_name: dict[str, list[Player]] = defaultdict(list)
        self._by_word: dict[str, list[Player]] = defaultdict(list)
        for season in library.by_nearness(year):
            table, people = season.table(PEOPLE), people_of(season)
            for player, born, *ids in zip(
                *(table[name] for name in ("player", "born", "mlbam", "retrosheet")), strict=True
            ):
                self._add(people[player], None if pd.isna(born) else born.year, filter(None, ids))

    def spelled(self, names: Iterable[str]) -> list[Player]:
        """Those with one of these names, but for accents, punctuation and suffix."""
        return list({each: 0 for name in names for each in self._by_name.get(bare(name), [])})

    def with_variant_of(self, name: str) -> list[Player]:
        sharing = {each: 0 for word in fold(name).split()[1:] for each in self._by_word[word]}
        return [each for each in sharing if is_variant(name, each.person.name)]

    def _add(self, person: Person, born: int | None, ids: Iterable[str]) -> None:
        ids = [person.id, *ids]
        player = next((self.by_id[each] for each in ids if each in self.by_id), None)
        if player is None:
            player = Player(person, born)
            self._by_name[bare(person.name)].append(player)
            for word in set(fold(person.name).split()):
                self._by_word[word].append(player)
        self.by_id |= dict.fromkeys(ids, player)
        if len(player.years) < _TEAM_SEASONS:
            player.franchises.add(franchise_of(person.team, person.season) or person.team)
        player.years.append(person.season)
        player.roles.update([HITTER] * person.hits + [PITCHER] * person.pitches)
