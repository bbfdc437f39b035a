"""The `benchcoach` command."""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence

from engine.errors import BenchcoachError
from tui.core.wording import plain

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit code."""
    # Kernels have their own threads; a BLAS pool would only spin beside them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Start-up makes millions of objects that all live on; frequent collections only slow it.
    gc.set_threshold(100_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a narrower locale can't spell every name
    try:
        _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except BenchcoachError as error:
        print(f"benchcoach: {plain(str(error))}", file=sys.stderr)
        return error.exit_code
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()  # the reader has left, as `head` does
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        print(plain(f"benchcoach: {error.strerror or error}{where}"), file=sys.stderr)
        if error.errno == errno.ENOSPC:
            _drop_output()
        return BenchcoachError.exit_code
    return 0


def _drop_output() -> None:
    """Point stdout at the null device, so that the flush at exit can't fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(arguments: list[str]) -> None:
    # The app paints sooner without the argument parser, and a command starts without the app.
    if arguments in ([], ["--guest"]):
        from tui.app.launch import run_app

        run_app(guest=bool(arguments))
    else:
        from tui.cli.dispatch import dispatch

        dispatch(arguments)
