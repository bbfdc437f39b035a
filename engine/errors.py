"""The errors that users see: one line that names the cause and, where there is one, the fix."""


class BenchcoachError(Exception):
    """A failure that is not the user's doing, such as a refused download or a full disk."""

    exit_code = 1


class BadInputError(BenchcoachError):
    """A name, option or file that can't be used."""

    exit_code = 2
