"""Writes the weights file, and the outputs that the Go tests must reproduce."""

import hashlib
import json
import struct
from pathlib import Path

import torch
from torch import Tensor

from .calibrate import Thresholds
from .heads import HEADS
from .integers import ZERO, Model
from .labelled import Dataset
from .pieces import UNKNOWN, Vocabulary
from .vary import MAX_PIECES

SLOT_BITS = 19
# Text that the tokenizers might take differently.
AWKWARD = (
    "İSTANBUL Straße ǅ ﬁn \uff21\uff42 ｶﾞ", "cafe\u0301 soooo 1111 ٣٤ \u200bgood\u00ad 👍🏽❤️", "спасибо ไทย \x00\x1f\u2028",
    "مَرْحَبـــا ㅋㅋㅋ ok好的ok", "don\u2019t " + "antidisestablishment" * 3,
)  # fmt: skip


def hash_of(piece: str) -> int:
    value = 14695981039346656037
    for char in piece:
        value = (value ^ ord(char)) * 0x9E3779B97F4A7C15 % 2**64
        value ^= value >> 32
    return value


def slots_of(vocabulary: Vocabulary) -> bytes:
    """A hash table with linear probing. A slot holds 32 bits of a piece's hash, its id and its cost."""
    slots = [0] * 2**SLOT_BITS
    for n, (piece, cost) in enumerate(zip(vocabulary.pieces, vocabulary.costs, strict=True)):
        if n == UNKNOWN:
            continue
        value = hash_of(piece)
        at = value % len(slots)
        while slots[at]:
            at = (at + 1) % len(slots)
        slots[at] = value >> 32 << 32 | n << 8 | cost
    return struct.pack(f"<{len(slots)}Q", *slots)


def raw(values: Tensor, kind: str) -> bytes:
    return bytes(values.numpy().astype(kind).tobytes())


def packed(rows: Tensor) -> Tensor:
    """The first half of each row in the low nibbles, and the second in the high."""
    low, high = ((rows + ZERO) // 8).chunk(2, 1)
    return low | high << 4


def write_weights(path: Path, model: Model, vocabulary: Vocabulary, thresholds: list[Thresholds]) -> None:
    parts = [bytes(value for pair in thresholds for value in pair)]
    for layer in model.layers():
        parts += [raw(layer.weights + ZERO, "u1"), raw(layer.biases, "<i4"), raw(layer.multipliers, "<i4")]
    parts += [slots_of(vocabulary), raw(torch.cat([packed(model.context), packed(model.meaning)], 1), "u1")]
    body = b"".join(parts)
    path.write_bytes(hashlib.sha256(body).digest() + body)


def write_expected(path: Path, model: Model, vocabulary: Vocabulary, data: Dataset) -> None:
    written = [example.text for example in data.examples if not example.public]
    texts = [*AWKWARD, *written[:: len(written) // 200]]
    lines = []
    for text in texts:
        if 0 < len(ids := vocabulary.split(text)) <= MAX_PIECES:
            scores = model.scores([ids])[0, : len(HEADS)].tolist()
            lines.append(json.dumps({"text": text, "pieces": ids, "scores": scores}, ensure_ascii=False))
    for pair in data.pairs[:: len(data.pairs) // 60]:
        earlier, later = vocabulary.split(pair.earlier), vocabulary.split(pair.later)
        if max(len(earlier), len(later)) <= MAX_PIECES:
            same = model.compare(earlier, later)
            lines.append(json.dumps({"text": pair.later, "earlier": pair.earlier, "same": same}, ensure_ascii=False))
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
