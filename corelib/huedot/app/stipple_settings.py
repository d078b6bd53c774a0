"""The settings that a result records, as texts that the command line would take."""

from pathlib import Path

from huedot.app.options import StippleOptions
from huedot.color.spelling import as_rgb, to_hex
from huedot.styles import store

_NOT_SETTINGS = ("select", "again")


def as_settings(options: StippleOptions) -> dict[str, str]:
    """Files go by their names alone: the document may be sold, and a folder's name is private."""
    values = {name: getattr(options, name) for name in options.specs() if name not in _NOT_SETTINGS}
    if isinstance(options.style, str | Path):
        path = store.locate(options.style)
        values["style"] = path.stem if path in store.named_styles().values() else path.name
    else:
        values["style"] = "unsaved.npz"
    if not isinstance(options.inks, int | str | Path | None):
        values["inks"] = ",".join(to_hex(as_rgb(ink)) for ink in options.inks)
    if options.dot_size is not None:
        del values["dots"]
    return {
        name: "true" if value is True else str(value)
        for name, value in values.items()
        if value is not None and value is not False
    }
