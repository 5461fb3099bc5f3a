"""Fits the student to the labels and to the teacher."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

import torch
from torch import Tensor
from torch.nn import functional

from .encoder import fast_arithmetic
from .heads import EVERYDAY, HEADS, SELDOM, UNKNOWN
from .muon import Muon
from .student import Student, pad
from .vary import PairRow, Row, Varier

BATCH, PAIR_BATCH = 384, 96
RATE, MATRIX_RATE, OWN_RATE = 3e-3, 1e-2, 2e-2
DECAY = 0.05
PIECE_DROPOUT = 0.04
# The teacher's share of a target that has a label is small, or its doubts would cap the scores of plain cases.
TEACHER_SHARE = 0.03
UNLABELLED_WEIGHT = 0.2  # of a target that the teacher alone gives
MIMIC_WEIGHT = 0.4
SELDOM_WEIGHTS = torch.tensor([0.15 * (head.name in SELDOM) for head in HEADS])
# A mistake in these costs a person the most.
GRAVE = torch.tensor([2.0 if head.name in ("closes", "optout", "danger") else 1.0 for head in HEADS])

BAG_SHARES = torch.tensor([head.bag for head in HEADS])
# The thresholds of these heads lie above even odds, and a plain case must clear them.
MARGINS = torch.tensor([2.0 * (head.name in ("optout", "optin", "danger", "machine", "notes")) for head in HEADS])

T = TypeVar("T")


@dataclass(frozen=True)
class Lessons:
    """The teacher's reading of each example."""

    places: Tensor  # of each example in the rest, or -1 if the teacher did not read it
    chances: Tensor
    vectors: Tensor
    askable: Tensor  # the heads of the example's side


def batches(rows: list[T], length: Callable[[T], int], size: int, random: Random) -> list[list[T]]:
    ordered = sorted(rows, key=lambda row: length(row) + 4 * random.random())
    groups = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    random.shuffle(groups)
    return groups


def head_loss(student: Student, rows: list[Row], lessons: Lessons) -> tuple[Tensor, Tensor]:
    """The batch's loss, and each row's on its labels alone."""
    ids, mask = pad([row.ids for row in rows])
    # Dropping a piece of a short text could change its meaning.
    dropped = (torch.rand(mask.shape) < PIECE_DROPOUT) & (mask.sum(1, keepdim=True) > 8)
    with fast_arithmetic():
        logits, bag_logits, vectors = (output.float() for output in student(ids, mask * ~dropped))
    labels = torch.tensor([row.target for row in rows], dtype=torch.float)
    source = lessons.places[[row.source for row in rows]]
    known, taught = labels != UNKNOWN, (source >= 0)[:, None]
    share = torch.where(known, TEACHER_SHARE, 1.0) * (known | lessons.askable[source]) * taught
    targets = labels.clamp(min=0) * (1 - share) + lessons.chances[source] * share
    everyday = torch.tensor([row.target == EVERYDAY for row in rows])[:, None]
    weights = GRAVE * torch.where(known, 1.0, torch.where(share > 0, UNLABELLED_WEIGHT, everyday * SELDOM_WEIGHTS))
    blended = logits.lerp(bag_logits.detach(), BAG_SHARES) - MARGINS * (labels == 1)
    own, bag, losses = (
        functional.binary_cross_entropy_with_logits(some, targets, weights, reduction="none")
        for some in (logits, bag_logits, blended)
    )
    distance = (1 - functional.cosine_similarity(vectors, lessons.vectors[source].float())) * taught[:, 0]
    return (((own + losses) / 2 + bag).sum() + MIMIC_WEIGHT * distance.sum()) / len(rows), (losses.detach() * known).sum(1)


def pair_loss(student: Student, rows: list[PairRow]) -> Tensor:
    logits = student.compare([row.earlier for row in rows], [row.later for row in rows])
    return functional.binary_cross_entropy_with_logits(logits, torch.tensor([float(row.same) for row in rows]))


@torch.no_grad()
def survey(student: Student, varier: Varier, lessons: Lessons) -> None:
    """Finds how wrongly a student that has been fitted before reads each line."""
    for rows in batches(varier.plain_rows(), lambda row: len(row.ids), 2 * BATCH, varier.random):
        varier.note(rows, head_loss(student.eval(), rows, lessons)[1])


def fit(student: Student, varier: Varier, lessons: Lessons, epochs: int, peak: float = 1.0) -> None:
    """Peak is the share of the full learning rates to rise to."""
    shared = [weight for name, weight in student.named_parameters() if name != "own.weight"]
    matrices = Muon(student.matrices(), DECAY)
    rest = [weight for weight in shared if all(weight is not matrix for matrix in matrices.weights)]
    dense = torch.optim.AdamW(rest, weight_decay=DECAY, fused=True)
    sparse = torch.optim.SparseAdam([student.own.weight], eps=1e-5)
    student.train()
    for epoch in range(epochs):
        groups = batches(varier.rows(), lambda row: len(row.ids), BATCH, varier.random)
        pairs = batches(varier.pair_rows(), lambda row: max(len(row.earlier), len(row.later)), PAIR_BATCH, varier.random)
        every, total = max(1, len(groups) // len(pairs)), 0.0
        for step, rows in enumerate(groups):
            progress = (epoch + step / len(groups)) / epochs
            pace = peak * min(progress * 30 + 0.01, 1 - progress)
            dense.param_groups[0]["lr"], sparse.param_groups[0]["lr"] = RATE * pace, OWN_RATE * pace
            loss, errors = head_loss(student, rows, lessons)
            varier.note(rows, errors)
            if step % every == 0 and pairs:
                loss = loss + pair_loss(student, pairs.pop())
            student.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(shared, 3.0)
            matrices.step(MATRIX_RATE * pace)
            dense.step()
            sparse.step()
            total += loss.item()
        logging.info("epoch %d of %d: loss %.3f", epoch + 1, epochs, total / len(groups))
    student.eval().requires_grad_(False)
