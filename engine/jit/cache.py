"""numba's cache of compiled kernels, made so that no state of the disk can stop a run.

A kernel that can't be read is compiled again, and one that can't be saved is used anyway.
"""

import functools
import logging
import os
import pickle
import zlib
from contextlib import suppress
from typing import Any

from numba.core import caching, config
from numba.core.runtime import rtsys


class _AnyInstall(caching.UserProvidedCacheLocator):  # type: ignore[misc]
    """Finds kernels in the cache folder, even a read-only one, wherever the engine is installed."""

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return py_file.rsplit(os.sep, 2)[1]  # numba would use the source's full path

    @classmethod
    def from_function(cls, py_func: Any, py_file: str) -> Any:
        return cls(py_func, py_file)


class _Located(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_AnyInstall,)


class _Checksummed(caching.IndexDataCacheFile):  # type: ignore[misc]
    """Checks machine code before it is loaded, since running a damaged copy could do anything."""

    def _save_data(self, name: str, data: Any) -> None:
        content = self._dump(data)
        super()._save_data(name, (zlib.crc32(content), content))

    def _load_data(self, name: str) -> Any:
        checksum, content = super()._load_data(name)
        return pickle.loads(content) if zlib.crc32(content) == checksum else None


class KernelCache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _Located

    def __init__(self, function: Any) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _Checksummed(self.cache_path, self._impl.filename_base, stamp)

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            # numba would first import all that it can compile, which running a kernel doesn't need.
            rtsys.initialize(context)
            return self._load_overload(signature, context)
        except Exception:  # a damaged pickle can raise nearly anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            super().save_overload(signature, compiled)
        except Exception as error:  # saving reads the index too, which may be damaged and read-only
            _warn_once(getattr(error, "strerror", None) or "its files are damaged")


@functools.cache
def _warn_once(cause: str) -> None:
    logging.getLogger(__name__).warning(
        f"Can't save compiled code in {config.CACHE_DIR}: {cause}. Every run will compile "
        "again until that is mended, or BENCHCOACH_CACHE names another folder."
    )
