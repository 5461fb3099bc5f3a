"""The teacher: the pretrained encoder, unchanged, under heads fitted to the labels."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .encoder import fast_arithmetic
from .heads import HEADS, UNKNOWN

EPOCHS = 10
BATCH = 512


def masked_loss(logits: Tensor, targets: Tensor) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(logits, targets.clamp(min=0), reduction="none")
    return (losses * (targets != UNKNOWN)).sum() / len(logits)


def new_teacher() -> nn.Module:
    return nn.Sequential(
        nn.BatchNorm1d(768), nn.Dropout(0.2), nn.Linear(768, 512), nn.GELU(), nn.Dropout(0.2), nn.Linear(512, len(HEADS))
    )


def fit_teacher(vectors: Tensor, targets: Tensor) -> nn.Module:
    teacher = new_teacher()
    optimizer = torch.optim.AdamW(teacher.parameters(), weight_decay=0.05)
    steps = len(vectors) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, total_steps=EPOCHS * steps)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(vectors)).split(BATCH)[:steps]:
            optimizer.zero_grad()
            with fast_arithmetic():
                logits = teacher(vectors[batch].float())
            masked_loss(logits.float(), targets[batch]).backward()
            optimizer.step()
            schedule.step()
    return teacher.eval().requires_grad_(False)
