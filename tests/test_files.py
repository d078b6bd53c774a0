import errno
from contextlib import nullcontext

import pytest
from support import WINDOWS, needs_symlinks

from huedot import HuedotError
from huedot.files import read_file, write_files


@pytest.mark.parametrize(
    ("failure", "seen"),
    [(OSError(errno.ENOSPC, "No space"), HuedotError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failure_leaves_everything_as_it_was(tmp_path, failure, seen):
    (tmp_path / "a").write_text("old")

    def contents():
        yield tmp_path / "a", b"new"
        yield tmp_path / "deep/er/b", b"new"
        raise failure

    with pytest.raises(seen):
        write_files(contents(), tmp_path / "deep/er")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@needs_symlinks
def test_links_and_modes_survive(tmp_path):
    (tmp_path / "a").touch(0o600)
    (tmp_path / "link").symlink_to("a")
    write_files([(tmp_path / "link", b"new")])
    assert (tmp_path / "a").read_text() == "new"
    assert (tmp_path / "a").stat().st_mode & 0o777 == 0o600


def test_a_file_that_another_program_has_open_never_leaves_half_a_result(tmp_path):
    paths = [tmp_path / "a", tmp_path / "b"]
    for path in paths:
        path.write_text("old")
    refusal = pytest.raises(HuedotError, match="close the program") if WINDOWS else nullcontext()
    with paths[1].open(), refusal:
        write_files((path, b"new") for path in paths)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old" if WINDOWS else "new"] * 2


def test_size_is_checked_before_reading(tmp_path):
    with (tmp_path / "big").open("wb") as stream:
        stream.truncate(2**30)
    with pytest.raises(HuedotError, match="limit"):
        read_file(tmp_path / "big")
