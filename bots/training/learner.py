"""Update the weights during training."""

from collections.abc import Mapping
from math import sqrt
from statistics import fmean

import numpy as np
import torch
from torch import Tensor

from bots.hard.facts import Floats
from bots.hard.network import SHAPES, Weights
from bots.training.experience import Experience
from bots.training.losses import loss

MOMENTUM, SQUARES_MOMENTUM, WEIGHT_DECAY = 0.9, 0.99, 0.02
AVERAGING = 0.05  # the newest weights' share of the running average
PARTS = ("weights", "average", "momentum", "squares")


def first_weights(seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    weights = {}
    for name, shape in SHAPES.items():
        spread = 0 if name.endswith("bias") else 0.01 if name.endswith("head") else 1 / sqrt(shape[0])
        weights[name] = rng.normal(0, 0.2 if name == "card" else spread, shape).astype(np.float32)
    return weights


class Learner:
    """Hold the weights and update them, with Muon for the hidden layers and Adam for the rest."""

    def __init__(self, weights: Weights) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        self.weights = {name: torch.tensor(array, requires_grad=True) for name, array in weights.items()}
        self.average = {name: torch.tensor(array) for name, array in weights.items()}
        self.momentum = {name: torch.zeros(shape) for name, shape in SHAPES.items()}
        # These start too large on purpose, so that the first steps are small.
        self.squares = {name: torch.full(shape, 1e-4) for name, shape in SHAPES.items()}

    def learn(
        self, steps: Experience, order: list[np.ndarray], rate: float, *, imitating: bool, entropy_weight: float
    ) -> dict[str, float]:
        """Make one update for each minibatch of positions in `order`."""
        seen = []
        for positions in order:
            total, figures = loss(
                self.weights, steps.take(positions), imitating=imitating, entropy_weight=entropy_weight
            )
            gradients = torch.autograd.grad(total, list(self.weights.values()), materialize_grads=True)
            with torch.no_grad():
                for name, gradient in zip(self.weights, gradients, strict=True):
                    self._step(name, gradient, rate)
            seen.append(figures)
        for name, weight in self.weights.items():
            self.average[name].lerp_(weight.detach(), 1 if imitating else AVERAGING)
        return {name: fmean(figures[name] for figures in seen) for name in seen[0]}

    def _step(self, name: str, gradient: Tensor, rate: float) -> None:
        momentum = self.momentum[name].lerp_(gradient, 1 - MOMENTUM)
        if name.endswith(("bias", "head")):
            direction = momentum / (self.squares[name].lerp_(gradient**2, 1 - SQUARES_MOMENTUM).sqrt() + 1e-8)
        else:
            # Scaled to the usual size of Adam's steps, so that one rate serves both.
            direction = _orthogonal(momentum) * (0.2 * sqrt(max(momentum.shape)))
        self.weights[name].mul_(1 - rate * WEIGHT_DECAY).sub_(direction, alpha=rate)

    def arrays(self) -> dict[str, Floats]:
        """Return every array that a checkpoint needs."""
        return {f"{part}/{name}": array for part in PARTS for name, array in as_arrays(getattr(self, part)).items()}

    def restore(self, parts: Mapping[str, Weights]) -> None:
        for part in PARTS:
            for name, tensor in getattr(self, part).items():
                tensor.detach().copy_(torch.from_numpy(parts[part][name]))


def as_arrays(tensors: Mapping[str, Tensor]) -> Weights:
    return {name: tensor.detach().numpy().copy() for name, tensor in tensors.items()}


def _orthogonal(matrix: Tensor) -> Tensor:
    """Bring the matrix's singular values near 1, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.square().sum().sqrt() + 1e-12)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445)
    return matrix
