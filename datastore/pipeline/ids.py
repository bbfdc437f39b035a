"""Keeps an id resolving when a season from one source shadows one from another."""

from dataclasses import replace

from datastore.gamelog.log import GameLog
from datastore.seasons.playing_time import PEOPLE
from datastore.seasons.season import DamagedFileError, Season


def with_known_ids(log: GameLog, seasons: list[Season]) -> GameLog:
    """Fill in the Retrosheet ids that MLB's feeds lack, for the players whom those seasons know."""
    known: dict[str, str] = {}
    for season in seasons:
        try:
            people = season.table(PEOPLE)
        except DamagedFileError:
            continue
        both = people[(people["mlbam"] != "") & (people["retrosheet"] != "")]
        known.update(zip(both["mlbam"], both["retrosheet"], strict=True))
    own = log.people["retrosheet"]
    filled = own.where(own != "", log.people["mlbam"].map(known)).fillna("")
    return replace(log, people=log.people.assign(retrosheet=filled))
