"""The files that a job reads, which its results must not replace."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from huedot.errors import HuedotError

# For the whole process, as a job reads on threads that it shares with others.
_recording: list[Inputs] = []


class Unvisited(Path):
    """A file on a server that must not be contacted, which is known by its name alone."""


class Inputs:
    """Knows a file under any of its names: through links, or in another case."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._places: set[Path] = set()
        self._by_identity: dict[tuple[int, int], Path] = {}
        for path in paths:
            self.add(path)

    def add(self, path: Path) -> None:
        if isinstance(path, Unvisited):
            self._places.add(path)
            return
        place = path.resolve()
        self._places.add(place)
        if identity := _identity(place):
            self._by_identity[identity] = place

    def __iter__(self) -> Iterator[Path]:
        return iter(self._places.copy())

    def __contains__(self, path: Path) -> bool:
        if path.resolve() in self._places:
            return True
        identity = _identity(path)
        if identity not in self._by_identity:
            return False
        # Looked up afresh, since a deleted file's number passes to a new one.
        return _identity(self._by_identity[identity]) == identity

    def spare(self, target: Path) -> None:
        if target in self:
            raise HuedotError(
                f"{target} is an input of this job and would be lost; choose another output."
            )

    @contextmanager
    def recording(self) -> Iterator[Inputs]:
        """Add every file that is read meanwhile."""
        _recording.append(self)
        try:
            yield self
        finally:
            _recording.remove(self)


def record_read(path: Path) -> None:
    for inputs in _recording.copy():
        inputs.add(path)


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    # Some cloud drives number every file 0.
    return (status.st_dev, status.st_ino) if status.st_ino else None
