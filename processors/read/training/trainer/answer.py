"""Answers in the student's place for a build with the tag "teacher": a text in, the heads that hold out."""

import json
import sys
from functools import cache
from pathlib import Path

import torch

from .encoder import Encoder
from .integers import LOGIT
from .teacher import new_teacher


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else ".cache")
    encoder, teacher = Encoder(folder), new_teacher().eval().requires_grad_(False)
    state, thresholds = torch.load(folder / "teacher.pt")
    teacher.load_state_dict(state)

    @cache
    def answer(text: str) -> str:
        scores = (teacher(encoder.encode([text]).float())[0] * LOGIT.per_one + LOGIT.zero).round()
        sure, maybe = (sum(1 << n for n, pair in enumerate(thresholds) if scores[n] >= pair[k]) for k in (0, 1))
        return json.dumps({"sure": sure, "maybe": maybe})

    for line in sys.stdin:
        print(answer(json.loads(line)), flush=True)


if __name__ == "__main__":
    main()
