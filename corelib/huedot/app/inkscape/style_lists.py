"""The user's trained styles in the dialogs' lists."""

import contextlib
import re
from html import escape
from pathlib import Path

from huedot.errors import HuedotError, is_legible
from huedot.files import write_files
from huedot.styles import store

# The options follow the mark on its line, so that a list can be written again and again.
_LIST = re.compile(rb"(<!-- trained (\w+) -->)[^\r\n]*")


def with_trained_styles(definition: bytes) -> bytes:
    return _LIST.sub(lambda found: found[1] + _options(found[2].decode()).encode(), definition)


def refresh(folder: Path) -> None:
    """A folder that cannot be written keeps its lists; "The last one I trained" still works."""
    with contextlib.suppress(OSError, HuedotError):
        for path in folder.glob("*.inx"):
            present = path.read_bytes()
            if (wanted := with_trained_styles(present)) != present:
                write_files([(path, wanted)])


def _options(kind: str) -> str:
    return "".join(
        f'<option value="{escape(name)}" translatable="no">{escape(style.label)}</option>'
        for name, style in store.trained_of_kind(kind).items()
        if all(map(is_legible, name))
    )
