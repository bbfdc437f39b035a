"""A scenario as one line to paste. It is the whole scenario: nothing is stored anywhere.

The code is its JSON, deflated against a template and spelled in base 64. Numeric ids don't
deflate, so they are taken out and follow the JSON, three bytes each with the position.
"""

import base64
import json
import re
import zlib
from typing import Any

import msgspec

from datastore.effects.catalogue import effects_chosen, effects_off
from datastore.files.versions import refuse_newer
from datastore.scenarios.versions import FORMAT
from engine.baseball import POSITION_NAMES
from engine.errors import BadInputError
from engine.scenario import Scenario

MAX_BYTES = 300_000
POSITION_BITS, PLAYER_BYTES = 4, 3

# Defaults that the template lacks, which are left out to keep codes short.
_UNWRITTEN: list[tuple[str, Any]] = [
    *(("designated_hitter", None), ("postseason", False), ("worked", None)),
    *(("moves", []), ("tomorrow", 0), ("generic_pitches", False), ("situation", None)),
    ("weather", {"roof": None, "temperature": None, "wind": None}),
]

_HITTER = '{"id":0,"locked":false,"position":"","power":0.0,"ratings":[],"season":null},'
# Part of the format: codes made with another template can't be read.
_TEMPLATE = (
    '"most-used order"lineup spots"latest order"edited"average-mlb"bullpen-day"opener"nine"'
    '"per-pitch"observed"league"off"MLB:{"available":true,"id":0,"quality":0.0,"ratings":[],'
    f'"role":null,"season":null}},{{"away":{{"bench":[{_HITTER * 4}'[:-1]
    + f'],"lineup":[{_HITTER * 4}'[:-1]
    + '],"origin":"likely lineup vs RHP","pitching":{"bullpen":null,"follower":null,'
    '"plan":"hook","relievers":[],"starter":{"id":0,"quality":0.0,"ratings":[],"season":null}},'
    '"team":"NYY"},"batting":0,"day":null,"home":{"bench":["},"max_lefties":null,'
    '"real_game":null,"settings":{"automatic_runner":null,"effects":["defense","home","park",'
    '"relievers","runners","situation","tactics","tiring"],"games":10000,"model":"projected",'
    '"park":null,"platoon":"own","prior_pa":200,"season":2025,"seed":1}}\n'
).encode()


def is_code(text: str) -> bool:
    return re.match(r"\s*bc\d{1,3}-[\w\s-]{20}", text) is not None


def encode(scenario: Scenario) -> str:
    roll = bytearray()

    def take_id(fields: dict[str, Any]) -> dict[str, Any]:
        fields = {name: each for name, each in fields.items() if (name, each) not in _UNWRITTEN}
        if re.fullmatch(r"[1-9][0-9]{0,5}", fields.get("id", "")):
            number = int(fields["id"]) << POSITION_BITS
            number |= POSITION_NAMES.index(fields.get("position", ""))
            roll.extend(number.to_bytes(PLAYER_BYTES))
            return fields | {"id": 0} | ({"position": ""} if "position" in fields else {})
        return fields

    outline = json.loads(msgspec.json.encode(scenario, order="sorted"), object_hook=take_id)
    outline["settings"]["effects"] = effects_chosen(scenario.settings)
    for derived in ("effects_off", "club_seasons"):  # a decoded scenario may not hold its defaults
        outline["settings"].pop(derived, None)
    deflater = zlib.compressobj(9, zdict=_TEMPLATE)
    packed = deflater.compress(msgspec.json.encode(outline) + b"\n" + roll) + deflater.flush()
    return f"bc{FORMAT.version}-{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def decode(code: str) -> Scenario:
    """Decode a scenario, ignoring the spaces and line breaks that mail and chat put in."""
    prefix, _, letters = "".join(code.split()).partition("-")
    if not is_code(code):
        raise BadInputError(f"that is not a scenario code; one begins with bc{FORMAT.version}-")
    version = int(prefix.removeprefix("bc"))
    refuse_newer("that code", version, FORMAT.version, BadInputError)
    try:
        inflater = zlib.decompressobj(zdict=_TEMPLATE)
        content = inflater.decompress(base64.urlsafe_b64decode(letters + "=="), MAX_BYTES)
        if not inflater.eof:
            raise ValueError("cut short")
        return _scenario(content, version)
    except (
        ValueError,
        KeyError,
        TypeError,
        RecursionError,
        zlib.error,
        msgspec.ValidationError,
    ) as error:
        raise BadInputError("that code is damaged or cut short; copy all of it again") from error


def _scenario(content: bytes, version: int) -> Scenario:
    outline, _, roll = content.partition(b"\n")
    numbers = (
        int.from_bytes(roll[start : start + PLAYER_BYTES])
        for start in range(0, len(roll), PLAYER_BYTES)
    )

    def give_id(fields: dict[str, Any]) -> dict[str, Any]:
        if fields.get("id") == 0:
            player, position = divmod(next(numbers, 0), 1 << POSITION_BITS)
            return fields | {"id": str(player), "position": _POSITIONS.get(position)}
        return fields

    fields = FORMAT.upgraded(json.loads(outline, object_hook=give_id), version, "that code")
    chosen = msgspec.convert(fields["settings"]["effects"], str | list[str])
    fields["settings"]["effects_off"] = effects_off(chosen)
    return msgspec.convert(fields, Scenario)


_POSITIONS = dict(enumerate(POSITION_NAMES))
