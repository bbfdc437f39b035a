"""Numbers as people type them: one rule for every option and every prompt."""

import re
from decimal import Decimal

from datastore.files.wording import quoted
from engine.errors import BadInputError

_NUMBER = re.compile(r"[-+]?(\d{1,3}([,_ ]\d{3}){1,10}|\d{0,30})(\.\d{0,30})?(e[-+]?\d{1,2})?")
# Ten thousand in much of the world, and ten in the rest.
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}\.000")


def number(text: str, name: str) -> float:
    """Read 1.5, 1,000 or 1e3. `name` is the option or prompt, for the error message."""
    if (value := _decimal(text)) is None:
        raise BadInputError(f"{name} takes a number, not {text!r}")
    return float(value)


def whole_number(text: str, name: str, *, like: str = "10,000") -> int:
    """Read 10000, 10,000 and 1e4 alike, and refuse a fraction."""
    if (value := _decimal(text)) is None or value != int(value) or _AMBIGUOUS.fullmatch(text):
        raise BadInputError(f"{name} takes a whole number such as {like}, not {quoted(text)}")
    return int(value)


def _decimal(text: str) -> Decimal | None:
    text = text.strip().lower()
    if _NUMBER.fullmatch(text) and re.match(r"[-+]?\.?\d", text):
        return Decimal(re.sub("[,_ ]", "", text))
    return None
