"""Stores a year's postseason as a game log of its own, from which no season's table is built."""

from datastore.files.wording import counted
from datastore.gamelog.log import GameLog
from datastore.gamelog.tracking import with_tracking_of
from datastore.pipeline.install import WouldLoseDataError, problem_notes
from datastore.seasons.layout import LOG_FOLDER, postseason_folder
from datastore.seasons.library import Library
from datastore.seasons.revisions import new_revision, working_on
from datastore.seasons.season import DamagedFileError


def install_postseason(log: GameLog, *, replace: bool = False) -> list[str]:
    """Store the log, and return notes for the user.

    Unless told to `replace` it, a stored postseason with games that this one lacks is kept.
    """
    year = log.season
    with working_on(year):
        if stored := _stored(year):
            if not replace and (lost := len(_games_in(stored) - _games_in(log))):
                raise WouldLoseDataError(
                    f"the new {year} postseason lacks {lost} of the {len(stored.games)} games held"
                )
            log = with_tracking_of(stored, log)
        with new_revision(year, postseason_folder(year)) as folder:
            log.write(folder / LOG_FOLDER)
    return [*problem_notes(log), f"{year} postseason: stored {games_in_words(log)}."]


def games_in_words(log: GameLog) -> str:
    return counted(len(log.games), "game")


def _stored(year: int) -> GameLog | None:
    library = Library()
    try:
        return library.postseason_log(year) if year in library.postseason_years() else None
    except DamagedFileError:
        return None


def _games_in(log: GameLog) -> set[tuple[object, ...]]:
    """Each game by day and home team, since sources give a game different ids."""
    return set(log.games[["date", "home", "game_number"]].itertuples(index=False, name=None))
