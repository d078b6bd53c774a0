"""The Adam optimiser (Kingma and Ba 2015), with plain running means at the start."""

import numpy as np

from huedot.recolor.training.network import Layers


class Adam:
    def __init__(self, layers: Layers) -> None:
        self.mean = {name: np.zeros_like(layer) for name, layer in layers.items()}
        self.square = {name: np.zeros_like(layer) for name, layer in layers.items()}
        self.steps = 0

    def directions(self, gradients: Layers) -> Layers:
        self.steps += 1
        for name, gradient in gradients.items():
            self.mean[name] += (gradient - self.mean[name]) / min(self.steps, 10)
            self.square[name] += (gradient**2 - self.square[name]) / min(self.steps, 200)
        return {name: self.mean[name] / (np.sqrt(self.square[name]) + 1e-6) for name in gradients}
