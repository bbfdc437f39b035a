"""Ways to start a process on a machine with less to offer than this one."""

import os
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[2]
# Root may read and write anything, unless it gives that up.
_DROPPED = "-dac_override,-dac_read_search"
WITHOUT_PRIVILEGE = (
    ["setpriv", f"--bounding-set={_DROPPED}", f"--inh-caps={_DROPPED}"]
    if sys.platform == "linux" and os.geteuid() == 0
    else []
)


def small_files(most_bytes):
    """A `preexec_fn` under which a write fails, as on a full disk, once a file is that long."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
