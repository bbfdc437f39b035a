"""Lets every copy of the same engine share its compiled kernels, wherever it is installed."""

import os
from typing import Any

from numba.core.caching import CacheImpl, UserProvidedCacheLocator


class _AnyInstall(UserProvidedCacheLocator):  # type: ignore[misc]
    """numba files a kernel under its source's full path; the package's name is enough here."""

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return py_file.rsplit(os.sep, 2)[1]

    @classmethod
    def from_function(cls, py_func: Any, py_file: str) -> Any:
        is_ours = py_func.__module__.startswith("engine.")
        return super().from_function(py_func, py_file) if is_ours else None


def share_between_installs() -> None:
    CacheImpl._locator_classes.insert(0, _AnyInstall)
