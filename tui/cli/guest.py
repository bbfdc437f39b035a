"""`benchcoach --guest`: the app for a visitor, who is shown nothing of the host's machine."""

import logging
import os
import stat
import sys

from engine.errors import BadInputError, BenchcoachError
from tui.cli.streams import discard
from tui.core.errors import FOR_GUESTS, message_for


def serve_guest(arguments: list[str]) -> int:
    """Run the app and return its exit code. Whatever goes wrong, print one line with no path."""
    # Tracebacks and warnings, from Python or from C, go to the host's log file or nowhere.
    if not stat.S_ISREG(os.fstat(sys.stderr.fileno()).st_mode):
        discard(sys.stderr)
    logging.basicConfig(format="%(asctime)s %(message)s")
    try:
        from tui.app.launch import run_app

        shared = _shared_projections([each for each in arguments if each != "--live"])
        run_app(guest=True, shared=shared, may_follow="--live" in arguments)
    except SystemExit:
        message, code = FOR_GUESTS, BenchcoachError.exit_code  # the app has logged its own failure
    except Exception as error:
        logging.exception("The app did not start")
        message = message_for(error, guest=True)
        code = getattr(error, "exit_code", BenchcoachError.exit_code)
    else:
        return 0
    print(f"benchcoach: {message}")
    return code


def _shared_projections(arguments: list[str]) -> list[str]:
    """Read the names after --share, and check that each has been imported."""
    if not arguments:
        return []
    from datastore.models.rates.imported.store import imported_names

    words = " ".join(arguments).replace("=", " ").replace(",", " ").split()
    names = [word.lower() for word in words if word != "--share"]
    if words[:1] != ["--share"] or not names or any(name.startswith("-") for name in names):
        raise BadInputError(
            "--guest takes no command, and no option but --live and --share NAME[,NAME…]"
        )
    if missing := sorted(set(names) - set(imported_names())):
        raise BadInputError(f"no projections {missing[0]!r} to share")
    return names
