"""Results as JSON."""

import msgspec


def as_json(document: object) -> bytes:
    """Encode a document as JSON, with NumPy's numbers as plain ones and NaN as null."""
    return msgspec.json.encode(document, enc_hook=lambda number: number.tolist())
