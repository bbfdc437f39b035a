"""Parses a command line and runs its subcommand, importing that one alone."""

import asyncio
import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from keyword import iskeyword
from typing import Any, get_args, get_origin

from cyclopts import App, CycloptsError, Parameter, Token, UnusedCliTokensError, convert
from cyclopts.annotations import resolve

from datastore.files.numbers import number, whole_number
from engine.errors import BadInputError
from tui.cli.console import OutputConsole
from tui.cli.refusals import watching_options
from tui.cli.summaries import SUMMARIES

ABOUT = """An MLB simulator for the terminal.

With no command, it opens the app. With --guest, it opens the app for a visitor, who has no
files, imports or downloads, and of your projections only those named by --share. With --live
he may follow MLB's games."""


def parser(arguments: Sequence[str] = ()) -> App:
    """The parser of a command line that begins so. It imports a subcommand only to run it."""
    is_named = bool(arguments) and arguments[0] in SUMMARIES
    app = App(
        name="benchcoach",
        help=ABOUT,
        usage=None
        if is_named
        else "Usage: benchcoach [--guest [--share NAMES] [--live] | COMMAND]",
        version=lambda: version("benchcoach"),
        default_parameter=Parameter(negative=(), show_default=False, converter=_converted),
        console=OutputConsole(),
    )
    for name, summary in SUMMARIES.items():
        module = f"tui.cli.commands.{name}{'_' * iskeyword(name)}"
        # Once it is named, its own docstring is its help.
        app.command(f"{module}:command", name=name, help=None if is_named else summary)
    return app


def dispatch(arguments: list[str]) -> None:
    app = parser(arguments)
    try:
        with _sparing_imports():
            command, bound, _ = app.parse_args(arguments, print_error=False, exit_on_error=False)
    except UnusedCliTokensError as error:
        extra = " ".join(error.unused_tokens or ())
        raise BadInputError(
            f'{extra!r} is left over; put a name with spaces in quotes, as "Red Sox" (see --help)'
        ) from error
    except CycloptsError as error:
        raise BadInputError(f"{' '.join(str(error).split())} (see --help)") from error
    with watching_options(bound):
        if asyncio.iscoroutine(running := command(*bound.args, **bound.kwargs)):
            asyncio.run(running)


@contextmanager
def _sparing_imports() -> Iterator[None]:
    """Keep the collector off what a command imports, since it all lives on."""
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # a later command in this process would freeze garbage
            gc.freeze()
        gc.enable()


def _converted(kind: Any, tokens: Sequence[Token]) -> Any:
    """Convert any option's text, reading numbers by one rule: cyclopts would round 1.5."""
    readers = {int: whole_number, float: number}
    kind = resolve(kind)
    element = get_args(kind)[0] if get_origin(kind) in (tuple, list) else kind
    if element not in readers:
        return convert(kind, tokens)
    values = [readers[element](each.value, each.keyword or "this argument") for each in tokens]
    return values[0] if element is kind else get_origin(kind)(values)
