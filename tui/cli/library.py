"""The library that commands play from."""

from datastore.pipeline.upgrade import UserLibrary
from datastore.queries.caller import Caller
from tui.cli.output import notice, progress_bar


def user_library() -> UserLibrary:
    """Open the user's data, reporting on stderr whatever has to be upgraded."""
    return UserLibrary(lambda step: notice(str(step)))


def caller_with(threads: int | None = None) -> Caller:
    """The user at the command line, whose notices and progress go to stderr."""
    return Caller(user_library(), notice, threads, progress_bar)
