"""Schema-Guided Dialogue: labels and expectations from its acts."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .cases import Dialogue, Turn
from .files import find, read_json
from .text import Line
from .wording import THANKS, request_label, sentences

REPO = "dstc8-schema-guided-dialogue"
CLOSING = {"THANK_YOU", "GOODBYE"}
_NO = re.compile(r"\W*(no|nope|nah|not|nothing)\b", re.IGNORECASE)
_AGREES = re.compile(r"\b(ok|okay|yes|yeah|yep|sure|alright|good|great|fine|perfect)\b", re.IGNORECASE)
_HELP = re.compile(r"\b(else|if you|let me know|any ?time|need|more|further|again)\b", re.IGNORECASE)


def _acts(turn: Any) -> set[str]:
    return {action["act"] for frame in turn["frames"] for action in frame["actions"]}


def _closes(acts: set[str], before: set[str]) -> bool:
    allowed = CLOSING | {"NEGATE"} if before == {"REQ_MORE"} else CLOSING
    return bool(acts) and acts <= allowed


def _theirs(text: str, acts: set[str], before: set[str]) -> str | None:
    if acts & {"REQUEST", "REQUEST_ALTS", "INFORM", "INFORM_INTENT"}:
        # Turning a read-back down is a correction as much as a need.
        return None if "NEGATE" in acts else request_label(text)
    if "?" in text or not _closes(acts, before):
        return None
    if _NO.match(text):
        return "no_thanks" if acts & CLOSING else None
    if acts == {"THANK_YOU"}:
        return "thanks"
    if "GOODBYE" in acts and not _AGREES.search(text):
        return "bye"
    return "thanks" if "NEGATE" not in acts and THANKS.search(text) else None


def _ours(sentence: str, acts: set[str], alone: bool) -> str | None:
    asks = sentence.endswith("?")
    if acts == {"GOODBYE"} and not asks and not _HELP.search(sentence):
        return "pleasantry"
    if acts == {"REQ_MORE"} and asks:
        return "more_help"
    if alone and asks and acts <= {"REQUEST", "CONFIRM", "OFFER_INTENT"}:
        return "ask"
    if alone and not asks and acts <= {"INFORM", "INFORM_COUNT", "OFFER", "NOTIFY_SUCCESS"}:
        return "news"
    return None


def _records(sources: Path, split: str) -> Iterator[Any]:
    for path in find(sources / REPO, f"{split}/dialogues_*.json"):
        yield from read_json(path)


def lines(sources: Path) -> Iterator[Line]:
    for record in _records(sources, "train"):
        before: set[str] = set()
        for turn in record["turns"]:
            text, acts = turn["utterance"], _acts(turn)
            if turn["speaker"] == "SYSTEM":
                parts = sentences(text)
                for part in parts:
                    if label := _ours(part, acts, len(parts) == 1):
                        yield Line("en", "sgd", f"ours {label}", part)
            elif label := _theirs(text, acts, before):
                yield Line("en", "sgd", f"theirs {label}", text)
            before = acts


def dialogues(sources: Path) -> Iterator[Dialogue]:
    for record in _records(sources, "dev"):
        turns = []
        before: set[str] = set()
        for turn in record["turns"]:
            text, acts = turn["utterance"], _acts(turn)
            if turn["speaker"] == "USER":
                turns.append(Turn(False, text, closes=_closes(acts, before)))
            else:
                informs = bool(acts - {"GOODBYE", "REQ_MORE"})
                turns.append(Turn(True, text, acts == {"GOODBYE"}, informs))
            before = acts
        yield Dialogue("en", f"sgd-{record['dialogue_id']}", turns, development=True)
