"""Artwork that knows where it came from."""

from pathlib import Path

from huedot.app.input_file import InputFile
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.grouping import Grouping
from huedot.inputs import Inputs


class ArtworkFile(Artwork):
    """Artwork that was read from a file, and whose colourings can be saved."""

    def __init__(self, path: str | Path, grouping: Grouping) -> None:
        with Inputs().recording() as self.inputs:
            self.origin = InputFile(path)
            super().__init__(self.origin.content, grouping)
