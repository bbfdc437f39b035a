"""Turns the bytes of a user's file into text."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.errors import BadInputError

ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the first that fits is taken


class NotTextError(BadInputError):
    pass


@contextmanager
def reading_text(path: Path, most_bytes: int, kind: str) -> Iterator[str]:
    """Yield a small file's text. Bad input that the block finds in it is said to be the file's."""
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
        if len(content) > most_bytes:
            raise BadInputError(f"{kind} can be at most {most_bytes:,} bytes")
        yield text_of(content)
    except OSError as error:
        raise BadInputError(f"can't read {path}: {error.strerror}") from error
    except BadInputError as error:
        raise BadInputError(f"{path.name}: {error}") from error


def text_of(content: bytes, name: str = "it") -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, without any byte-order mark."""
    from charset_normalizer import from_bytes  # the app's first paint need not wait for it

    # Figures and codes look nothing like prose, so readings are not judged by how messy they are.
    readings = from_bytes(content, cp_isolation=ENCODINGS, threshold=100)
    if not readings:
        raise NotTextError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252")
    return str(min(readings, key=lambda reading: ENCODINGS.index(reading.encoding)))
