"""Talks between two models, in which the one that speaks first after the opening line is ours."""

import re
from collections.abc import Iterator
from pathlib import Path

from .cases import Dialogue, Turn
from .files import find, for_development, read_json
from .wording import sentences

_VALUE = re.compile(r"\[[^\[\]|]*\|([^\[\]]*)\]")  # The corpus marks values as [slot|value].
_COURTESY = re.compile(
    r"(you('re| are) (very |most )?welcome|you too|no problem|(it was )?my pleasure|goodbye|bye|take care"
    r"|((great|perfect|okay|alright)[,!] )?thanks?( you)?|have an? \w+|(i|we) (really )?appreciate"
    r"|(i'm|we're|i am|we are) (glad|happy) (i|we|to (help|assist|have))|(i|we) look forward to|enjoy"
    r"|(no, )?that('s| is| will be) all|if you (have|need) any(thing)? (other|further|more|else)"
    r"|(please )?(don't hesitate|feel free) to (ask|contact|reach)|it was (a pleasure|great|nice))\b",
    re.IGNORECASE,
)
_MORE = re.compile(r"[?\d@]|\b(but|however|will (?!be all)|'ll|please (?!don't|do not|feel|let))", re.IGNORECASE)


def _closes(text: str) -> bool:
    return not _MORE.search(text) and all(_COURTESY.match(part) for part in sentences(text))


def dialogues(sources: Path) -> Iterator[Dialogue]:
    for path in find(sources, "botbots/*/*.json"):
        for index, record in enumerate(read_json(path)):
            turns = [Turn(False, record["initial_utterance"])]
            known: set[str] = set()
            for speaker, marked in record["utterances"]:
                text = _VALUE.sub(r"\1", marked)
                numbers = set(re.findall(r"\d+", text))
                turns.append(Turn(speaker == "agent1", text, _closes(text), informs=bool(numbers - known)))
                known |= numbers
            name = f"botbots-{path.stem}-{index}"
            yield Dialogue("en", name, turns, for_development(name))
