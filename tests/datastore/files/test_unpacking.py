import gzip
import io
import zipfile

import pytest

from datastore.files import unpacking as files
from datastore.files.unpacking import files_under
from engine.errors import BadInputError


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def read(tmp_path, content):
    (tmp_path / "brought").write_bytes(content)
    return [file.content for file in files_under([tmp_path / "brought"])]


def test_folders_zips_and_gzips_open_within_one_another(tmp_path):
    inner = zipped({"b.gz": gzip.compress(b"two"), "__MACOSX/._b": b"litter"})
    (tmp_path / "a").mkdir()
    (tmp_path / "a" / "all.zip").write_bytes(zipped({"a": b"one", "in/inner.zip": inner}))
    (tmp_path / ".DS_Store").write_bytes(b"litter")
    assert [(file.name, file.content) for file in files_under([tmp_path])] == [
        (f"{tmp_path}/a/all.zip/a", b"one"),
        (f"{tmp_path}/a/all.zip/in/inner.zip/b.gz", b"two"),
    ]


@pytest.mark.parametrize(
    "content",
    [
        b"x" * 2000,
        zipped({"a": b"x" * 600, "b": b"x" * 600}),
        gzip.compress(b"x" * 2000),
        gzip.compress(b"x" * 2000) + gzip.compress(b"x"),
    ],
    ids=["plain", "zip", "gzip", "gzip that understates its size"],
)
def test_nothing_past_the_limit_is_handed_on(tmp_path, monkeypatch, content):
    monkeypatch.setattr(files, "MOST_BYTES", 1000)
    (tmp_path / "big").write_bytes(content)
    with pytest.raises(BadInputError, match="more than the limit"):
        next(files_under([tmp_path / "big"]))


def test_archives_nested_without_end_are_refused(tmp_path):
    with pytest.raises(BadInputError, match="too deep"):
        read(tmp_path, gzip.compress(gzip.compress(gzip.compress(gzip.compress(b"x")))))


@pytest.mark.parametrize("pack", [gzip.compress, lambda content: zipped({"a": content})])
def test_a_download_cut_short_is_named(tmp_path, pack):
    with pytest.raises(BadInputError, match="brought"):
        read(tmp_path, pack(bytes(range(256)) * 9)[:150])


def test_a_missing_path_is_refused_before_any_file_is_read(tmp_path):
    (tmp_path / "here").write_text("x")
    with pytest.raises(BadInputError, match=r"no file or folder .*gone"):
        next(files_under([tmp_path / "here", tmp_path / "gone"]))
