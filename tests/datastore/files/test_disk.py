import errno
import os

import pytest

from datastore.files.disk import write_atomically
from engine.errors import BenchcoachError


def test_a_write_makes_its_folder_and_replaces_the_file(tmp_path):
    path = tmp_path / "new" / "file.txt"
    write_atomically(path, b"first")
    write_atomically(path, "Acuña")
    assert path.read_text("utf-8") == "Acuña"


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "file.txt"
    path.write_text("old")

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BenchcoachError, match=r"file\.txt: No space left"):
        write_atomically(path, "new")
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]
