"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

from datastore.seasons.people import Person

SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}
CLOSE_ENOUGH = 70


@lru_cache(20_000)
def fold(name: str) -> str:
    """Without accents, case or punctuation: "J.D. Martínez" is "jd martinez"."""
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return " ".join(re.sub(r"[^a-z0-9]+", " ", re.sub(r"[.']", "", plain)).split())


def without_suffix(folded: str) -> str:
    stem, _, last = folded.rpartition(" ")
    return stem if stem and last in SUFFIXES else folded


def named(text: str, people: Sequence[Person]) -> list[Person]:
    """Those whose name this is: in full, or else the surname. A team may follow either."""
    wanted = fold(text)
    if not wanted:
        return []
    # "Acuña" alone could be either brother, though only one is plain Acuña.
    no_suffix_typed = without_suffix(wanted) == wanted
    return (
        _matching(wanted, people, "name", any_suffix=False)
        or _matching(without_suffix(wanted), people, "name", any_suffix=True)
        or _matching(wanted, people, "short_name", any_suffix=no_suffix_typed)
    )


def _matching(wanted: str, people: Sequence[Person], field: str, any_suffix: bool) -> list[Person]:
    def matches(person: Person) -> bool:
        name = fold(getattr(person, field))
        if any_suffix:
            name = without_suffix(name)
        return wanted in (name, f"{name} {fold(person.team)}")

    return [person for person in people if matches(person)]


def ranked(text: str, people: Sequence[Person]) -> list[Person]:
    """Those whose words begin with the typed ones, in the order given; then near spellings."""
    wanted = fold(text)
    starts = [f" {word}" for word in wanted.split()]
    labels = [f" {fold(person.name)} {fold(person.team)}" for person in people]
    found = [index for index, label in enumerate(labels) if all(word in label for word in starts)]
    if not found:
        field = "name" if " " in wanted else "short_name"
        names = [without_suffix(fold(getattr(person, field))) for person in people]
        near = process.extract(
            wanted, names, scorer=fuzz.ratio, score_cutoff=CLOSE_ENOUGH, limit=20
        )
        found = [index for _, _, index in near]
    return [people[index] for index in found]
