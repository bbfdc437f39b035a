"""Parses a command line and runs its subcommand, importing that one alone."""

import pkgutil
from importlib.metadata import version

from cyclopts import App, CycloptsError, Parameter

from engine.errors import BadInputError
from tui.cli import commands


def dispatch(arguments: list[str]) -> None:
    app = App(
        name="benchcoach",
        help="An MLB simulator for the terminal. With no command, it opens the app.",
        version=lambda: version("benchcoach"),
        default_parameter=Parameter(negative=()),
        suppress_keyboard_interrupt=False,
        result_action="return_value",
    )
    for module in pkgutil.iter_modules(commands.__path__):
        app.command(f"{commands.__name__}.{module.name}:command", name=module.name.rstrip("_"))
    try:
        app(arguments, print_error=False, exit_on_error=False)
    except CycloptsError as error:
        raise BadInputError(f"{' '.join(str(error).split())} (see --help)") from error
