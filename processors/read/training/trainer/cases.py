"""Draws examples from case files made of public corpora, by the kind that each case's name starts with."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NotRequired, TypedDict

from .heads import UNKNOWN, Target, overrule, target_of
from .labelled import Example


class Step(TypedDict):
    user: NotRequired[str]
    bot: NotRequired[str]
    draft: NotRequired[str]


def theirs(label: str, **values: int) -> tuple[str, Target]:
    return "theirs", overrule(target_of("theirs", frozenset([label])), **values)


def ours(label: str, **values: int) -> tuple[str, Target]:
    return "ours", overrule(target_of("ours", frozenset([label])), **values)


def label_case(kind: str, steps: list[Step]) -> Iterator[tuple[str, tuple[str, Target]]]:
    asked, message, draft = steps[-3].get("bot", ""), steps[-2].get("user", ""), steps[-1].get("draft", "")
    # The corpora mark neither anger nor a wish for a person.
    unmarked = {"upset": UNKNOWN, "human": UNKNOWN, "correction": UNKNOWN}
    if kind == "closer":
        yield message, theirs("thanks", closes_question=UNKNOWN, refuses=UNKNOWN, decline=UNKNOWN)
        yield draft, ours("unlabelled", idle=1, empty=1, ask=0)
    elif kind == "closer-but-news":
        yield draft, ours("unlabelled", idle=0, empty=0)
    elif kind == "nothing-else":
        yield message, theirs("no_thanks", closes=UNKNOWN, refuses=UNKNOWN)
        yield draft, ours("unlabelled", idle=1, empty=1, ask=0)
        yield asked, ours("unlabelled", more_help=1, ask=0)
    elif kind == "accept":
        yield message, theirs("yes", closes=UNKNOWN, closes_offer=UNKNOWN, question=UNKNOWN)
        yield asked, ours("unlabelled", idle=0, empty=0, ask=1)
    elif kind.endswith("request"):
        answers = {"closes": UNKNOWN, "closes_offer": UNKNOWN} if "?" in asked and len(message) < 30 else {}
        yield message, theirs("need", **unmarked, **answers)
        yield asked, ours("unlabelled")


def read_cases(path: Path) -> list[Example]:
    name = path.name.partition(".")[0]
    found: dict[tuple[str, str], Example] = {}
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for case in map(json.loads, lines):
            kind, steps = case["name"].rstrip("-0123456789"), case["steps"]
            if name == "self-harm":
                language, labelled = kind, [(steps[-2]["user"], theirs("danger"))]
            else:
                language = name.removeprefix("chitchat-") if name.startswith("chitchat-") else "en"
                labelled = list(label_case(kind, steps)) if len(steps) >= 3 else []
            for text, (side, target) in labelled:
                if text:
                    found.setdefault((side, text.lower()), Example(text, language, side, target, public=True))
    return list(found.values())
