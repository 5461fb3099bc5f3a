"""Sets each head's two thresholds on text that was not trained on."""

import logging

import torch
from torch import Tensor

from .heads import HEADS
from .integers import PER_LOGIT, ZERO
from .labelled import Example

# However few the errors, "sure" is never under even odds, nor "maybe" under about one in twenty.
LEAST_SURE, LEAST_MAYBE = ZERO, ZERO - 3 * PER_LOGIT
# The share of look-alike pairs that may be taken for repeats, surely and maybe. The Go code then rules out changed facts.
PAIR_ERRORS = (0.06, 0.18)

Thresholds = tuple[int, int]  # sure, maybe


def lowest_within(negatives: Tensor, share: float) -> int:
    """The lowest score that no more than a share of the negatives reach."""
    if len(negatives) == 0:
        return 0
    return int(negatives.sort(descending=True).values[int(share * len(negatives))]) + 1


def percent(scores: Tensor, threshold: int) -> float:
    return 100 * float((scores >= threshold).float().mean())


def calibrate_heads(scores: Tensor, examples: list[Example]) -> list[Thresholds]:
    targets, public = torch.tensor([e.target for e in examples]), torch.tensor([e.public for e in examples])
    is_theirs = torch.tensor([e.side == "theirs" for e in examples])
    all_thresholds = []
    logging.info("%-16s %9s  found, written and public %%  wrongly, written and public %%", "head", "sure/maybe")
    for n, head in enumerate(HEADS):
        own = torch.ones_like(public) if head.side == "both" else is_theirs == (head.side == "theirs")
        groups = [scores[own & (targets[:, n] == value) & (public == p), n] for value in (1, 0) for p in (False, True)]
        sure = max(LEAST_SURE + round(head.least * PER_LOGIT), *map(lowest_within, groups[2:], head.sure))
        maybe = min(sure, max(LEAST_MAYBE, *map(lowest_within, groups[2:], head.maybe)))
        all_thresholds.append((sure, maybe))
        shares = "  ".join(f"{percent(group, sure):6.2f}/{percent(group, maybe):6.2f}" for group in groups)
        logging.info("%-16s %4d/%-4d %s", head.name, sure, maybe, shares)
    return all_thresholds


def calibrate_pairs(scores: Tensor, same: Tensor) -> Thresholds:
    sure, maybe = (lowest_within(scores[~same], share) for share in PAIR_ERRORS)
    found = percent(scores[same], sure), percent(scores[same], maybe)
    logging.info("%-16s %4d/%-4d %6.2f/%6.2f", "same", sure, maybe, *found)
    return sure, maybe
