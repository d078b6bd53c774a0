"""An example with what each training step needs of it."""

from dataclasses import dataclass

from huedot.arrays import Bytes
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.training.examples import Example


@dataclass
class PreparedExample:
    example: Example
    graph: FactorGraph
    baselines: Bytes
    """From compatibility alone or, when adapting, from the base style's palettes."""
    own: Bytes
    """Sampled from the model under training, whose blind spots they show."""
    adapting: bool
