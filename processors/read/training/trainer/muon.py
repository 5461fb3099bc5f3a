"""The Muon optimiser, in 32 bits: torch.optim.Muon works in 16, which is thirty times slower on many CPUs."""

import torch
from torch import Tensor

MOMENTUM = 0.95
STEPS = 4


def orthogonal(matrix: Tensor) -> Tensor:
    """Brings every singular value near one, by Newton-Schulz steps."""
    if len(matrix) > matrix.shape[1]:
        return orthogonal(matrix.T).T
    x: Tensor = matrix / (matrix.norm() + 1e-7)
    for _ in range(STEPS):
        gram = x @ x.T
        x = 3.4445 * x + (2.0315 * gram @ gram - 4.775 * gram) @ x
    return x


class Muon:
    def __init__(self, weights: list[Tensor], decay: float) -> None:
        self.weights, self.decay = weights, decay
        self.averages = [torch.zeros_like(weight) for weight in weights]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for weight, average in zip(self.weights, self.averages, strict=True):
            if weight.grad is not None:
                update = orthogonal(weight.grad.lerp(average.lerp_(weight.grad, 1 - MOMENTUM), MOMENTUM))
                weight.mul_(1 - rate * self.decay).sub_(update, alpha=0.2 * rate * max(weight.shape) ** 0.5)
