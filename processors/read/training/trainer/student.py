"""The network that ships. internal/model runs the same layers in integers."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .heads import HEADS

CONTEXT = 64  # of a piece's row, for the layers that read word order
MEANING = 48  # of a piece's row, for matching it with another message's
NEAR, FAR, HIDDEN = 128, 64, 128
BAG_HIDDEN = 192
POOLED = 2 * NEAR + FAR
FAR_STEP = 2
MEAN_GAIN = 2  # a mean is smaller than a maximum, and shares its integer scale
CEILING = 4.0  # of every activation, which fixes its integer scale
BASIS = 320
OWN_MEANING = 0.4  # pairs are few, so what is learnt of one piece counts for less
ROW_SPREAD = 0.42  # so that a row uses all sixteen values, and few are clipped
# A piece is missed by degrees as its best match falls below each of these cosines.
MISS_LEVELS = (1.0, 0.75, 0.625, 0.5, 0.375)
MISS_RAMP = 0.125
PAIR_FEATURES = 2 * (3 * len(MISS_LEVELS) + 1)
PAIR_HIDDEN = 64


def basis_of(vectors: Tensor) -> Tensor:
    """The main directions of the pretrained vectors, half whitened."""
    halves = [functional.normalize(half - half.mean(0)) for half in vectors.chunk(2, 1)]
    centred = torch.cat(halves, 1)
    variances, directions = torch.linalg.eigh(centred.T @ centred)
    basis = centred @ directions[:, -BASIS:] / variances[-BASIS:] ** 0.25
    scaled: Tensor = basis / basis.std()
    return scaled


def activate(x: Tensor) -> Tensor:
    return functional.hardtanh(x, 0, CEILING)


def windows(x: Tensor, step: int) -> Tensor:
    """Each position between its two neighbours, a step away."""
    padded = functional.pad(x, (0, 0, step, step))
    return torch.cat([padded[:, : -2 * step], x, padded[:, 2 * step :]], 2)


def pad(rows: list[list[int]]) -> tuple[Tensor, Tensor]:
    longest = max(map(len, rows))
    ids = torch.tensor([row + [-1] * (longest - len(row)) for row in rows])
    return ids.clamp(min=0), (ids >= 0).float()


class Student(nn.Module):
    """A piece's row is made from its pretrained vector, so a piece that no text holds has a useful one too."""

    def __init__(self, basis: Tensor, parts: Tensor, teacher_width: int) -> None:
        super().__init__()
        self.basis, self.parts = basis, parts
        self.dropouts = functional.dropout(torch.ones(8192, BASIS), 0.1)  # drawing them anew is slow
        self.context = nn.Sequential(nn.Linear(BASIS, 256), nn.GELU(), nn.Linear(256, CONTEXT))
        self.context_direct = nn.Linear(BASIS, CONTEXT)
        self.meaning = nn.Linear(BASIS, MEANING, bias=False)
        self.meaning.weight.data = torch.eye(BASIS)[-MEANING:] * 0.5
        self.own = nn.Embedding(len(basis), CONTEXT + MEANING, padding_idx=0, sparse=True)
        nn.init.zeros_(self.own.weight)
        self.near = nn.Linear(3 * CONTEXT, NEAR)
        self.far = nn.Linear(3 * NEAR, FAR)
        self.far.bias.data[-1] = CEILING / 2  # the last channel is each piece's weight in a pair
        self.hidden = nn.Linear(POOLED, HIDDEN)
        self.heads = nn.Linear(HIDDEN, len(HEADS))
        nn.init.constant_(self.heads.bias, -3)  # most heads seldom hold
        self.bag_hidden = nn.Linear(CONTEXT, BAG_HIDDEN)
        self.bag_heads = nn.Linear(BAG_HIDDEN, len(HEADS))
        nn.init.constant_(self.bag_heads.bias, -3)
        self.mimic = nn.Linear(POOLED, teacher_width)
        self.pair_hidden = nn.Linear(PAIR_FEATURES, PAIR_HIDDEN)
        self.pair_out = nn.Linear(PAIR_HIDDEN, 1)

    def matrices(self) -> list[Tensor]:
        """The weights of the inner layers."""
        layers = (*self.context, self.context_direct, self.near, self.far, self.hidden, self.bag_hidden)
        return [layer.weight for layer in layers if isinstance(layer, nn.Linear)]

    def learnt(self, ids: Tensor) -> Tensor:
        """A whole word also takes what was learnt of its parts, which it shares with its other forms."""
        parts = self.parts[ids]
        shares = torch.cat([torch.ones(len(ids), 1), (parts > 0) / (parts > 0).sum(1, keepdim=True).clamp(min=1)], 1)
        if self.training:
            shares = shares * (torch.rand(len(ids), 1) > 0.3)
        bags = torch.cat([ids[:, None], parts], 1)
        return functional.embedding_bag(bags, self.own.weight, mode="sum", sparse=True, per_sample_weights=shares, padding_idx=0)

    def context_of(self, ids: Tensor) -> Tensor:
        basis = self.basis[ids]
        if self.training:
            basis = basis * self.dropouts[torch.randint(len(self.dropouts), ids.shape)]
        pretrained = functional.rms_norm(self.context(basis) + self.context_direct(basis), [CONTEXT])
        return functional.hardtanh(ROW_SPREAD * pretrained + self.learnt(ids)[:, :CONTEXT])

    def meaning_of(self, ids: Tensor) -> Tensor:
        return functional.normalize(self.meaning(self.basis[ids]) + OWN_MEANING * self.learnt(ids)[:, CONTEXT:])

    def states(self, context: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        mask = mask[..., None].to(context.dtype)
        near = activate(self.near(windows(context * mask, 1))) * mask
        return near, activate(self.far(windows(near, FAR_STEP))) * mask

    def forward(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each head's logit from the pieces in order, the same from their mean alone, and a guess at the teacher's vector.

        The second set of logits is fitted alone, so the two err on different texts, and their blend errs less than either.
        """
        unique, places = ids.unique(return_inverse=True)
        context = functional.embedding(places, self.context_of(unique))
        near, far = self.states(context, mask)
        gain = MEAN_GAIN / mask.sum(1, keepdim=True).clamp(min=1)
        pooled = torch.cat([near.max(1).values, far.max(1).values, activate(near.sum(1) * gain)], 1)
        pooled = functional.dropout(pooled, 0.08, self.training)
        bag = functional.hardtanh((context.detach() * mask[..., None]).sum(1) * gain)
        return self.heads(activate(self.hidden(pooled))), self.bag_heads(activate(self.bag_hidden(bag))), self.mimic(pooled)

    def blended_heads(self) -> nn.Linear:
        """One layer from both hidden layers."""
        share = torch.tensor([head.bag for head in HEADS])
        blend = nn.Linear(HIDDEN + BAG_HIDDEN, len(HEADS)).requires_grad_(False)
        blend.weight.data = torch.cat([self.heads.weight * (1 - share[:, None]), self.bag_heads.weight * share[:, None]], 1)
        blend.bias.data = torch.lerp(self.heads.bias, self.bag_heads.bias, share)
        return blend

    def compare(self, earlier: list[list[int]], later: list[list[int]]) -> Tensor:
        """The logit that each later message adds nothing to the earlier one."""
        ids, mask = pad(earlier + later)
        unique, places = ids.unique(return_inverse=True)
        _, far = self.states(functional.embedding(places, self.context_of(unique)), mask)
        meaning = functional.embedding(places, self.meaning_of(unique))
        # A piece counts once, at its greatest weight.
        equal = ids[:, :, None] == ids[:, None, :]
        weight = (far[:, None, :, -1] * equal).amax(2) / CEILING * mask * ~equal.tril(-1).any(2)
        n = len(earlier)
        cosine = (meaning[n:] @ meaning[:n].mT).clamp(0, 1 - MISS_RAMP)
        cosine = torch.where(ids[n:, :, None] == ids[:n, None, :], 1.0, cosine) * mask[n:, :, None] * mask[:n, None, :]
        features = torch.cat([misses(cosine.amax(2), weight[n:]), misses(cosine.amax(1), weight[:n])], 1)
        logit: Tensor = self.pair_out(activate(self.pair_hidden(features)))[:, 0]
        return logit


def misses(best: Tensor, weight: Tensor) -> Tensor:
    """How much of one message the other lacks: as a share, as a sum and at worst; and its whole weight."""
    missed = ((torch.tensor(MISS_LEVELS) - best[..., None]) / MISS_RAMP).clamp(0, 1) * weight[..., None]
    total = weight.sum(1, keepdim=True)
    features = [missed.sum(1) / (total + 1 / 16), missed.sum(1) / 4, missed.amax(1), total / 16]
    return torch.cat(features, 1).clamp(max=1) * CEILING
