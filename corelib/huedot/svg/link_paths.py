"""From a link, as any system's programs spell it, to paths. Nothing here touches a file."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath, PureWindowsPath
from urllib.parse import unquote

# Before a drive's letter, programs write any number of slashes, leaning either way.
_FILE_SCHEME = re.compile(
    r"^file:([/\\]*(localhost/)?(?=[a-z]:)|//(localhost)?(?=/))?", re.IGNORECASE
)
_SCHEME = re.compile(r"[a-z][a-z\d+.-]+:", re.IGNORECASE)
_SHARE = re.compile(r"^[/\\]{2,}")


def is_remote(link: str) -> bool:
    """Whether it is a web address, or leads to a network share."""
    name = _FILE_SCHEME.sub("", unquote(link))
    return bool(_SCHEME.match(name) or _SHARE.match(name))


def paths_named[P: PurePath](link: str, folders: Sequence[P], kind: type[P]) -> Iterator[P]:
    """What it may mean, the likeliest first: not every program escapes its links."""
    names = [_FILE_SCHEME.sub("", text) for text in (unquote(link), link)]
    for name in dict.fromkeys(names + [name.replace("\\", "/") for name in names]):
        path = kind(_SHARE.sub("//", name))
        if not name or _SCHEME.match(name) or (_SHARE.match(name) and not path.drive):
            continue
        yield from [path] if path.is_absolute() else (folder / path for folder in folders)


def is_on_another_share(path: PurePath, folders: Iterable[PurePath]) -> bool:
    """Even to look there would give the user's Windows login to a server that a file chose."""
    share = path.drive.casefold()
    return share.startswith("\\\\") and all(share != each.drive.casefold() for each in folders)


def file_address(path: PurePath) -> str:
    """Not yet escaped. A share goes in the path, with both its slashes."""
    return f"file://{_address_path(path)}"


def link_from(home: PurePath, start: PurePath, link: str) -> str:
    """An unescaped link that leads from `start`, made to lead from `home`."""
    if not isinstance(home, PureWindowsPath):
        return posixpath.relpath(posixpath.join(start.as_posix(), link), home.as_posix())
    # As addresses, in which a link can climb out of one drive and into another.
    address = posixpath.normpath(f"{_address_path(start)}/{link.replace('\\', '/')}")
    target = PureWindowsPath(address if _SHARE.match(address) else address[1:])
    try:
        return target.relative_to(home, walk_up=True).as_posix()
    except ValueError:  # there is no relative way to another drive
        return file_address(target)


def _address_path(path: PurePath) -> str:
    text = path.as_posix().removesuffix("/")
    return text if text.startswith("/") else f"/{text}"
