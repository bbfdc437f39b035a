"""Points numba's cache at a folder named for the engine's sources.

numba notices a change only in a kernel's own file, not in the files that the kernel calls into.
"""

import hashlib
import os
import sys
from pathlib import Path

import engine
from datastore.files.folders import cache_folder


def kernel_folder() -> Path:
    digest = hashlib.sha256()
    for source in sorted(Path(engine.__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    return cache_folder() / "kernels" / digest.hexdigest()[:16]


def use_kernel_cache() -> None:
    os.environ["NUMBA_CACHE_DIR"] = str(kernel_folder())
    if numba := sys.modules.get("numba"):
        numba.config.reload_config()
