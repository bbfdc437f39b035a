"""Parses a command line and runs its subcommand, importing that one alone."""

import pkgutil
from importlib import import_module
from importlib.metadata import version

from cyclopts import App, CycloptsError, Parameter, UnusedCliTokensError

from engine.errors import BadInputError

ABOUT = """An MLB simulator for the terminal.

With no command, it opens the app. With --guest alone, it opens the app for a visitor, who has no
files, imports or downloads."""


def dispatch(arguments: list[str]) -> None:
    commands = import_module("tui.cli.commands")
    modules = {each.name.rstrip("_"): each.name for each in pkgutil.iter_modules(commands.__path__)}
    is_named = bool(arguments) and arguments[0] in modules
    app = App(
        name="benchcoach",
        help=ABOUT,
        usage=None if is_named else "Usage: benchcoach [--guest | COMMAND]",
        version=lambda: version("benchcoach"),
        default_parameter=Parameter(negative=(), show_default=False),
        suppress_keyboard_interrupt=False,
        result_action="return_value",
    )
    # Anything but a subcommand's name ends in help or a suggestion, which need them all.
    for name in [arguments[0]] if is_named else modules:
        app.command(import_module(f"{commands.__name__}.{modules[name]}").command, name=name)
    try:
        app(arguments, print_error=False, exit_on_error=False)
    except UnusedCliTokensError as error:
        extra = " ".join(error.unused_tokens or ())
        raise BadInputError(
            f'{extra!r} is left over; put a name with spaces in quotes, as "Red Sox" (see --help)'
        ) from error
    except CycloptsError as error:
        raise BadInputError(f"{' '.join(str(error).split())} (see --help)") from error
