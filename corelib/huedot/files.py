"""Paths as typed, reading within the size limit, and writing all or nothing."""

import contextlib
import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterable
from pathlib import Path

from huedot import limits
from huedot.errors import HuedotError
from huedot.inputs import record_read

_SHOWN_LETTERS = 60  # of a name that is too long
_WINDOWS_PATH_LETTERS = 260  # its limit, unless the user has lifted it
_REMEDIES = {
    errno.EACCES: "check its permissions, or close the program that has it open",
    errno.ELOOP: "its links go round in a circle, so mend them or use another name",
    errno.ENAMETOOLONG: "use a shorter name",
    errno.ENOSPC: "free some space",
}


def user_path(text: str | Path) -> Path:
    """A path as typed. A leading ~ stays a part of the name if there is no such user."""
    if not isinstance(text, str | os.PathLike):
        raise HuedotError(f"{text!r:.60} is not a file's name; give a string or a Path.")
    path = Path(text)
    _check_name(path)
    if str(text).startswith("~"):
        home = Path(os.path.expanduser(path.parts[0]))  # noqa: PTH111 (pathlib's may raise)
        if home.is_dir():
            return home.joinpath(*path.parts[1:])
    return path


def file_error(action: str, path: object, error: OSError, remedy: str) -> HuedotError:
    """`remedy` is for a cause that has none of its own."""
    cause = error.errno or 0
    is_long = sys.platform == "win32" and len(str(path)) >= _WINDOWS_PATH_LETTERS
    if is_long and cause in (errno.ENOENT, errno.EINVAL):  # which is all that Windows says
        cause = errno.ENAMETOOLONG
    remedy = _REMEDIES.get(cause, remedy)
    if cause == errno.ENAMETOOLONG and len(str(path)) > _SHOWN_LETTERS:
        path = f"{str(path)[:_SHOWN_LETTERS]}..."
    return HuedotError(f"Cannot {action} {path} ({error.strerror}); {remedy}.")


def _check_name(path: Path) -> None:
    with contextlib.suppress(UnicodeError):
        if b"\0" not in os.fsencode(path):
            return
    raise HuedotError(f"{str(path)!r} holds a character that no file's name can; retype it.")


def read_file(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    _check_name(path)
    try:
        status = path.stat()
        # A device or a pipe could block for ever.
        if not stat.S_ISREG(status.st_mode):
            raise HuedotError(f"{path} is not a file; give a file's name.")
        record_read(path)
        if status.st_size > limit:
            raise HuedotError(f"{path} is over the limit of {limit >> 20} MB; use a smaller file.")
        data = path.read_bytes()
    except OSError as error:
        raise file_error("read", path, error, "check the name") from error
    if not data or data.isspace():
        raise HuedotError(f"{path} is empty; save it again or choose another file.")
    return data


def write_files(contents: Iterable[tuple[Path, bytes]], folder: Path | None = None) -> None:
    """Write every file beside its place first, so that a failure leaves them all as they were.

    `folder` is made if need be.
    """
    drafts: dict[Path, Path] = {}
    path = folder or Path()
    made: list[Path] = []
    try:
        if folder:
            made = [above for above in (folder, *folder.parents) if not above.exists()]
            folder.mkdir(parents=True, exist_ok=True)
        for path, data in contents:
            _check_writable(path)
            target = path.resolve()
            if target in drafts:
                raise HuedotError(f"{path} is named for two results; change one.")
            draft = target.with_name(f".huedot-{os.urandom(8).hex()}.tmp")
            with draft.open("xb") as stream:
                drafts[target] = draft
                stream.write(data)
            if target.exists():
                # Changes nothing, but on Windows fails now if a program has the file open.
                target.rename(target)
                shutil.copymode(target, draft)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise file_error("write", path, error, "try another place") from error
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
        for empty in made:
            with contextlib.suppress(OSError):  # after success it is not empty, and stays
                empty.rmdir()


def _check_writable(path: Path) -> None:
    _check_name(path)
    try:
        mode = path.stat().st_mode
    except FileNotFoundError as error:
        if path.parent.is_dir():
            return
        raise HuedotError(
            f"Cannot write {path}, as its folder does not exist; make the folder first."
        ) from error
    if not (stat.S_ISREG(mode) and os.access(path, os.W_OK)):
        raise HuedotError(f"Cannot write {path}, as it is not a writable file; name another.")
