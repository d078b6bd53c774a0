"""What a kind of style must hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from huedot.arrays import Floats

Shapes = Mapping[str, tuple[int | str, ...]]
"""The shape of each array; a name stands for any length, the same wherever it appears."""
LARGEST = 1e7  # far above any fitted value, and far from overflowing a float32


@dataclass(frozen=True)
class Layout:
    kind: str
    shapes: Shapes
    positive: tuple[str, ...]
    defaults: Mapping[str, Floats] = field(default_factory=dict)
    """Stand-ins for arrays that a file may lack. A new array needs one, for earlier styles."""

    def fits(self, arrays: Mapping[str, Floats]) -> bool:
        lengths: dict[str, int] = {}
        for name, shape in self.shapes.items():
            array = arrays.get(name)
            if array is None or array.ndim != len(shape) or not array.size:
                return False
            wanted = tuple(
                lengths.setdefault(side, length) if isinstance(side, str) else side
                for side, length in zip(shape, array.shape, strict=True)
            )
            if array.shape != wanted or abs(array).max() > LARGEST:
                return False
        return all(arrays[name].min() > 0 for name in self.positive)
