"""The bundled table of each word's colours, which recipes/themes fits."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from huedot.arrays import Bytes, Floats, floats

FILE = Path(__file__).with_name("words.npz")
SWATCHES = 10


@dataclass(frozen=True, eq=False)
class WordTable:
    rows: dict[str, int]
    """By word, or by two words with a space between. The best known come first."""
    colors: Bytes
    """(words, SWATCHES, 3) sRGB."""
    weights: Bytes
    """(words, SWATCHES): how much each colour stands for its word; 0 in an unused place."""

    def swatches(self, word: str) -> tuple[Bytes, Floats]:
        """The word's colours, and their shares."""
        row = self.rows[word]
        used = self.weights[row] > 0
        return self.colors[row, used], floats(self.weights[row, used] / self.weights[row].sum())

    def save(self, path: Path) -> None:
        words = np.frombuffer("\n".join(self.rows).encode(), np.uint8)
        np.savez(path, words=words, colors=self.colors, weights=self.weights)


@cache
def bundled_table() -> WordTable:
    with np.load(FILE) as arrays:
        words = arrays["words"].tobytes().decode().split("\n")
        rows = dict(zip(words, range(len(words)), strict=True))
        return WordTable(rows, arrays["colors"], arrays["weights"])
