"""Players as the command line names them."""

from datastore.players.directory import Directory
from engine.baseball import SLOTS
from engine.errors import BadInputError
from engine.scenario import Hitter


def parse_hitters(directory: Directory, text: str) -> tuple[Hitter, ...]:
    """Nine names or ids, separated by semicolons."""
    names = [name for name in text.split(";" if ";" in text else ",") if name.strip()]
    if len(names) != SLOTS:
        raise BadInputError(f'give {SLOTS} hitters as "A;B;…", not {len(names)}')
    return tuple(directory.hitter(name) for name in names)
