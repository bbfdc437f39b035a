"""What the Stats API's responses share, and how they are decoded."""

from typing import Annotated, TypeVar

import msgspec

from datastore.files.text import NotTextError, text_of
from datastore.gamelog.schema import Round
from engine.errors import BadInputError

Shape = TypeVar("Shape")

# Bounded so that every figure fits its column of the game log.
Id = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]
Small = Annotated[int, msgspec.Meta(ge=0, lt=100)]
Measurement = Annotated[float, msgspec.Meta(ge=-1e4, le=1e4)]
Year = Annotated[int, msgspec.Meta(ge=1871, le=9999)]

REGULAR_SEASON = "R"
ROUNDS = {game_type: name.value for game_type, name in zip("FDLW", Round, strict=True)}


class Record(msgspec.Struct, rename="camel", omit_defaults=True, frozen=True, gc=False):
    """The fields of a JSON object that we use. Any others are ignored."""


class PersonRef(Record, frozen=True):
    id: Id


class Coded(Record, frozen=True):
    code: str = ""


class Status(Record, frozen=True):
    coded_game_state: str = ""
    detailed_state: str = ""
    start_time_tbd: bool = msgspec.field(default=False, name="startTimeTBD")

    @property
    def cancelled(self) -> bool:
        return self.coded_game_state == "C"

    @property
    def played(self) -> bool:
        """Whether the game was completed. MLB's abstract state has postponed games "Final" too."""
        return self.coded_game_state in ("F", "O")


class Venue(Record, frozen=True):
    id: Id = 0
    name: str = ""


def decode(content: bytes, shape: type[Shape], what: str) -> Shape:
    try:
        return msgspec.json.decode(text_of(content), type=shape, strict=False)
    except (msgspec.DecodeError, NotTextError, RecursionError) as error:
        raise BadInputError(f"not {what} from MLB's Stats API ({error})") from error
