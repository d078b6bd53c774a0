"""Reading within the size limit, and writing all or nothing."""

import contextlib
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from huedot import limits
from huedot.errors import HuedotError


def read_file(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        # A device or a pipe could block for ever.
        if path.exists() and not path.is_file():
            raise HuedotError(f"{path} is not a file; give a file's name.")
        if path.stat().st_size > limit:
            raise HuedotError(f"{path} is over the limit of {limit >> 20} MB; use a smaller file.")
        data = path.read_bytes()
    except OSError as error:
        raise HuedotError(f"Cannot read {path} ({error.strerror}); check the name.") from error
    if not data or data.isspace():
        raise HuedotError(f"{path} is empty; save it again or choose another file.")
    return data


def write_files(contents: Iterable[tuple[Path, bytes]], folder: Path | None = None) -> None:
    """Write every file beside its place first, so that a failure leaves them all as they were.

    `folder` is made if need be.
    """
    drafts: list[tuple[Path, Path]] = []
    path = folder or Path()
    made: list[Path] = []
    try:
        if folder:
            made = [above for above in (folder, *folder.parents) if not above.exists()]
            folder.mkdir(parents=True, exist_ok=True)
        for path, data in contents:
            target = path.resolve()
            if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
                raise HuedotError(
                    f"Cannot write {path}, as it is not a writable file; name another."
                )
            draft = target.with_name(f".huedot-{os.urandom(8).hex()}.tmp")
            with draft.open("xb") as stream:
                drafts.append((draft, target))
                stream.write(data)
            if target.exists():
                shutil.copymode(target, draft)
        for draft, path in drafts:
            draft.replace(path)
    except OSError as error:
        raise HuedotError(f"Cannot write {path} ({error.strerror}); try another place.") from error
    finally:
        for draft, _ in drafts:
            draft.unlink(missing_ok=True)
        for empty in made:
            with contextlib.suppress(OSError):  # after success it is not empty, and stays
                empty.rmdir()


def user_path(text: str | Path) -> Path:
    """A path as typed. A leading ~ stays a part of the name if there is no such user."""
    if "\0" in str(text):
        raise HuedotError(f"{str(text)!r} holds a NUL, which no file's name can; retype it.")
    return Path(os.path.expanduser(text))  # noqa: PTH111 (pathlib's raises for an unknown user)
