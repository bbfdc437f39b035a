from pathlib import Path

from datastore.files.kernel_cache import kernel_folder
from engine.lineup import exact


def test_a_kernels_cache_does_not_depend_on_where_the_engine_is_installed():
    kernels = [each for each in vars(exact).values() if hasattr(each, "stats")]
    folders = {Path(each.stats.cache_path) for each in kernels if each.stats.cache_path}
    assert folders == {kernel_folder() / "lineup"}
