"""The `benchcoach` command."""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Sequence

from engine.errors import BenchcoachError
from tui.cli.streams import discard, notice, prepare_streams

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit code."""
    # Kernels have their own threads; a BLAS pool would only spin beside them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Arrow's own allocator holds on to 60 MB after reading a few small tables.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    # Start-up makes millions of objects that all live on; frequent collections only slow it.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # nor is there any point in collecting them on the way out
    prepare_streams()
    try:
        code = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except BenchcoachError as error:
        notice(f"benchcoach: {error}")
        code = error.exit_code
    except KeyboardInterrupt:
        code = INTERRUPTED
    except BrokenPipeError:
        code = 0  # the reader has left, as `head` does
    except OSError as error:
        cause = "standard output is closed" if error.errno == errno.EBADF else error.strerror
        notice(f"benchcoach: {cause or error}" + f" ({error.filename})" * bool(error.filename))
        code = BenchcoachError.exit_code
    try:
        sys.stdout.flush()
    except OSError:
        discard(sys.stdout)
    return code


def _run(arguments: list[str]) -> int:
    # The app paints sooner without the argument parser, and a command starts without the app.
    if "--guest" in arguments:
        from tui.cli.guest import serve_guest

        return serve_guest([each for each in arguments if each != "--guest"])
    if arguments:
        from tui.cli.dispatch import dispatch

        dispatch(arguments)
    else:
        from tui.app.launch import run_app

        run_app()
    return 0
