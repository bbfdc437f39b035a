"""Matching names as people type them."""

import html
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

from datastore.seasons.people import Person

SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}
CLOSE_ENOUGH = 70
# Forms of one first name. A short form that begins the long one, as Alex does, needs no entry.
_FIRST_NAMES = """
    andrew andy drew, anthony antonio tony, charles charlie chuck, cameron cam, daniel danny,
    david dave davey, donald donnie donny, edward eduardo edwin ed eddie eddy ted teddy,
    enrique kike quique, eugenio geno, francisco frank frankie, frederick freddie freddy,
    gerald jerry, henry hank, jacob jakob jake, james jim jimmy jamie, jasrado jazz,
    john johnny jack, jonathan jonny, joseph joe joey, joshua josh, kenneth ken kenny,
    lawrence larry, manuel emmanuel manny, matthew matt matty, michael mike mikey mickey,
    nathan nathaniel nate, nicholas nicolas nick nicky nico, philip phillip phil,
    richard ricardo dick rich richie rick ricky rickey, robert roberto bob bobby rob robby robbie,
    ronald ron ronnie ronny, samuel sam sammy, stephen steven steve, thomas tom tommy,
    timothy tim timmy, vincent vince vinnie vinny, vladimir vlad vladdy, wallace walter wally,
    william bill billy will willie willy, zachary zackary zac zach zack, jeffrey geoffrey jeff
"""
_FORMS = {form: group.split() for group in _FIRST_NAMES.split(",") for form in group.split()}
# Terminal escapes, HTML tags, notes in brackets, and the marks by which sites show a hand.
_NOT_NAME = re.compile(r"\x1b\[[0-9;]*m|</?[a-z][^<>]*>|\([^()]*\)|[*#+^†‡]|[\x00-\x1f]")


@lru_cache(50_000)
def fold(name: str) -> str:
    """A name without accents, case or punctuation: "J.D. Martínez" is "jd martinez"."""
    letters = unicodedata.normalize("NFKD", re.sub(r"[.'’‘´`]", "", name).casefold())
    plain = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    return " ".join(re.findall(r"[^\W_]+", plain))


def without_suffix(folded: str) -> str:
    stem, _, last = folded.rpartition(" ")
    return stem if stem and last in SUFFIXES else folded


def first_name_first(written: str) -> str:
    """A name as it is spoken, without marks: "Witt Jr., Bobby*" is "Bobby Witt Jr."."""
    plain = _NOT_NAME.sub(" ", html.unescape(written))
    surname, *rest = (part.split() for part in plain.split(","))
    words = [*(word for part in rest for word in part), *surname]
    if rest:
        words.sort(key=lambda word: fold(word) in SUFFIXES)
    return unicodedata.normalize("NFC", " ".join(words))


def spelled_alike(one: str, other: str) -> bool:
    """Whether two names differ only in accents, case, punctuation, spacing or suffix."""
    return bare(one) == bare(other)


def bare(name: str) -> str:
    """The letters of a name, without its suffix: "Jung-hoo Lee Jr." is "junghoolee"."""
    return without_suffix(fold(name)).replace(" ", "")


def is_variant(one: str, other: str) -> bool:
    """Whether two names could be one man's.

    They may differ in the form of the first name (Nick, Nicholas, N.), in a middle name or a second
    surname, or in the order of two words.
    """
    short, long = sorted((without_suffix(fold(name)).split() for name in (one, other)), key=len)
    if len(short) < 2:
        return False
    same_surname = short[-1] == long[-1] or short[1:] == long[1 : len(short)]
    return short == long[::-1] or (same_surname and _is_one_first_name(short[0], long[0]))


def _is_one_first_name(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return (long.startswith(short) and len(short) != 2) or long in _FORMS.get(short, [short])


def named(text: str, people: Sequence[Person]) -> list[Person]:
    """Those whose name this is: in full, the surname, or else a variant. A team may follow."""
    spoken = first_name_first(text)
    return _named(fold(text), people) or (
        _named(fold(spoken), people)
        or [person for person in people if spoken and spelled_alike(spoken, person.name)]
        or [person for person in people if not person.is_pool and is_variant(spoken, person.name)]
    )


def _named(wanted: str, people: Sequence[Person]) -> list[Person]:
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
