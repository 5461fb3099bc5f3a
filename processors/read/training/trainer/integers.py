"""The student in integers: the reference that internal/model must match bit for bit."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from .student import CEILING, FAR_STEP, MEAN_GAIN, MISS_LEVELS, NEAR, Student, pad, windows

BLOCK = 64  # a layer's outputs are padded to a multiple of this
ZERO = 64  # the byte that stands for zero in a signed value
MAX_WEIGHT = 63
SHIFT = 16
PER_LOGIT = 4
UNIT = 128  # the length of a meaning vector, and a cosine of one
RAMP = 16


@dataclass(frozen=True)
class Scale:
    """A real value is (byte - zero) / per_one."""

    per_one: float
    zero: int = 0


CONTEXT_SCALE, ACTIVATION, LOGIT = Scale(MAX_WEIGHT, ZERO), Scale(127 / CEILING), Scale(PER_LOGIT, ZERO)


@dataclass(frozen=True)
class Layer:
    weights: Tensor
    biases: Tensor
    multipliers: Tensor

    def __call__(self, x: Tensor) -> Tensor:
        sums = (x.float() @ self.weights.float().T).long()  # exact, as no sum reaches 2**24
        return ((sums + self.biases) * self.multipliers >> SHIFT).clamp(0, 127)


def quantise(linear: nn.Linear, given: Scale, wanted: Scale) -> Layer:
    spare = -linear.out_features % BLOCK
    real = functional.pad(linear.weight * wanted.per_one / given.per_one, (0, 0, 0, spare))
    offsets = functional.pad(linear.bias * wanted.per_one + wanted.zero + 0.5, (0, spare))
    multipliers = (real.abs().amax(1) / MAX_WEIGHT * 2**SHIFT).ceil().clamp(min=1)
    weights = (real * 2**SHIFT / multipliers[:, None]).round().long()
    biases = (offsets * 2**SHIFT / multipliers).round().long() - given.zero * weights.sum(1)
    if ((weights.abs().sum(1) * 127 + biases.abs()) * multipliers).max() >= 2**31:
        raise ValueError("a layer's weights are so large that 32 bits could overflow")
    return Layer(weights, biases, multipliers.long())


def to_nibbles(values: Tensor) -> Tensor:
    """The nearest of the sixteen values that a row can hold: -60, -52 … 60."""
    return (values / 8).floor().clamp(-8, 7).long() * 8 + 4


class Model:
    def __init__(self, student: Student) -> None:
        ids = torch.arange(len(student.basis))
        self.context = to_nibbles(student.context_of(ids) * CONTEXT_SCALE.per_one)
        self.meaning = to_nibbles(student.meaning_of(ids) * UNIT)
        self.near = quantise(student.near, CONTEXT_SCALE, ACTIVATION)
        self.far = quantise(student.far, ACTIVATION, ACTIVATION)
        self.hidden = quantise(student.hidden, ACTIVATION, ACTIVATION)
        self.bag_hidden = quantise(student.bag_hidden, CONTEXT_SCALE, ACTIVATION)
        self.heads = quantise(student.blended_heads(), ACTIVATION, LOGIT)
        self.pair_hidden = quantise(student.pair_hidden, ACTIVATION, ACTIVATION)
        self.pair_out = quantise(student.pair_out, ACTIVATION, LOGIT)

    def layers(self) -> list[Layer]:
        return [self.near, self.far, self.hidden, self.bag_hidden, self.heads, self.pair_hidden, self.pair_out]

    def states(self, texts: list[list[int]]) -> Tensor:
        ids, mask = pad(texts)
        kept = mask[..., None].long()
        near = self.near(windows(self.context[ids] * kept, 1) + ZERO) * kept
        return torch.cat([near, self.far(windows(near, FAR_STEP)) * kept], 2)

    def scores(self, texts: list[list[int]]) -> Tensor:
        """Each head's score, from 0 to 127, for texts that fit one window."""
        order = sorted(range(len(texts)), key=lambda n: len(texts[n]))
        scores = torch.zeros(len(texts), BLOCK, dtype=torch.long)
        for batch in torch.tensor(order).split(256):
            chosen = [texts[n] for n in batch]
            states, lengths = self.states(chosen), torch.tensor([[len(text)] for text in chosen])
            mean = (states[..., :NEAR].sum(1) * MEAN_GAIN // lengths).clamp(max=127)
            ids, mask = pad(chosen)
            bag = ((self.context[ids] * mask[..., None].long()).sum(1) * MEAN_GAIN // lengths + ZERO).clamp(0, 127)
            scores[batch] = self.heads(torch.cat([self.hidden(torch.cat([states.amax(1), mean], 1)), self.bag_hidden(bag)], 1))
        return scores

    def bag(self, text: list[int]) -> tuple[Tensor, Tensor]:
        """The text's distinct pieces, each with its greatest weight, an even number up to 14."""
        weights = ((self.states([text])[0, :, -1] + 8) >> 4).clamp(max=7) * 2
        ids, places = torch.tensor(text).unique(return_inverse=True)
        return ids, torch.zeros_like(ids).scatter_reduce(0, places, weights, "amax")

    def compare(self, earlier: list[int], later: list[int]) -> int:
        (old, old_weights), (new, new_weights) = self.bag(earlier), self.bag(later)
        cosine = (self.meaning[new] @ self.meaning[old].T // UNIT).clamp(0, UNIT - RAMP)
        cosine = torch.where(new[:, None] == old, UNIT, cosine)
        features = torch.cat([misses(cosine.amax(1), new_weights), misses(cosine.amax(0), old_weights)])
        return int(self.pair_out(self.pair_hidden(features))[0])


def misses(best: Tensor, weights: Tensor) -> Tensor:
    levels = (torch.tensor(MISS_LEVELS) * UNIT).long()
    missed = (levels - best[:, None]).clamp(0, RAMP) * weights[:, None]
    sums, total = 127 * missed.sum(0), weights.sum(0, keepdim=True)
    features = [sums // (RAMP * (total + 1)), sums // 1024, 127 * missed.amax(0) // 256, 127 * total // 256]
    return torch.cat(features).clamp(max=127)
