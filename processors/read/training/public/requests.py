"""Training text from customers' and agents' turns in task corpora."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from .files import find, read_json, read_lines, read_table
from .text import EVERYDAY, UNLABELLED, Line
from .wording import (
    BYE,
    CLOSER_WORDS,
    THANKS,
    join_tokens,
    made_of,
    request_label,
    sentences,
    words,
)

XSID_LANGUAGES = ("ar", "de", "en", "it", "ja", "nl", "tr", "zh")
_GENERIC = {"", "confirmation", "rejection", "contentonly", "openinggreeting", "outofdomain"}
_MORE = re.compile(r"\d|\?|\b(but|want|need|please|pls|can|how|what|yes|no|not)\b", re.IGNORECASE)
_NOTHING_ELSE = re.compile(r"(no |nope )*(nothing( else)?|thats (all|it)) thank\w*( [a-z]+){0,3}")


def _multidogo_label(text: str, intents: set[str]) -> str | None:
    # The closing intents are noisy, so the wording must agree.
    plain = len(words(text)) <= 10 and not _MORE.search(text)
    if intents <= {"thankyou", "closinggreeting"}:
        if plain and BYE.search(text) and not re.search(r"\b(ok\w*|k)\b", text):
            return "theirs bye"
        return "theirs thanks" if plain and THANKS.search(text) else None
    if intents == {"rejection"} and _NOTHING_ELSE.fullmatch(text):
        return "theirs no_thanks"
    if intents - _GENERIC - {"thankyou", "closinggreeting"} and len(words(text)) >= 3:
        return f"theirs {request_label(text)}"
    return EVERYDAY if intents == {"outofdomain"} else None


def multidogo(sources: Path) -> Iterator[Line]:
    root = sources / "multi-domain-goal-oriented-dialogues-dataset/data/paper_splits"
    for split in ("train", "dev"):
        for path in find(root, f"splits_annotated_at_turn_level/*/{split}.tsv"):
            for row in read_table(path):
                text = row["utterance"]
                if label := _multidogo_label(text, set(row["intent"].split("<div>"))):
                    yield Line("en", "multidogo", label, text, split == "dev")


def dstc11(sources: Path) -> Iterator[Line]:
    for path in find(sources, "dstc11-track2-intent-induction/dstc11/*/test-utterances.jsonl"):
        for row in filter(None, read_lines(path)):
            text = json.loads(row)["utterance"]
            yield Line("en", "dstc11", f"theirs {request_label(text)}", text)


def taskmaster(sources: Path) -> Iterator[Line]:
    for path in find(sources, "Taskmaster/TM-4-2024/data/data_*.json"):
        for record in read_json(path):
            for turn in record["utterances"]:
                if turn["speaker"] == "user":
                    yield Line("en", "taskmaster4", EVERYDAY, turn["text"])
                else:
                    for sentence in sentences(turn["text"]):
                        yield Line("en", "taskmaster4", UNLABELLED, sentence)


def xsid(sources: Path) -> Iterator[Line]:
    for language in XSID_LANGUAGES:
        for split in ("test", "valid"):
            path = sources / f"xsid/data/xSID-0.7/{language}.{split}.conll"
            for block in path.read_text(encoding="utf-8").split("\n\n"):
                fields = dict(re.findall(r"^# (text|text-en) ?[=:] (.*)$", block, re.MULTILINE))
                if text := fields.get("text"):
                    english = text if language == "en" else fields.get("text-en")
                    label = f"theirs {request_label(english)}" if english else EVERYDAY
                    yield Line(
                        language, "xsid", label, join_tokens(language, text), split == "valid"
                    )


def hinglish(sources: Path) -> Iterator[Line]:
    root = sources / "Hinglish-TOP-Dataset/Dataset/Human Annotated Data"
    for split in ("train", "test", "validation"):
        for row in read_lines(root / f"{split}.tsv")[1:]:
            if row:
                english, text = row.split("\t")[:2]
                label = f"theirs {request_label(english)}"
                yield Line("hi", "hinglishtop", label, text, split == "validation")


def _woz_turns(sources: Path, split: str, language: str) -> Iterator[tuple[str, bool]]:
    """Yields each user turn, and whether it has an act."""
    path = sources / f"neural-belief-tracker/data/woz/woz_{split}_{language}.json"
    for record in read_json(path):
        for turn in record["dialogue"]:
            yield turn["transcript"], bool(turn["turn_label"])


def woz(sources: Path) -> Iterator[Line]:
    """Labels each translated turn by its English original."""
    for language in ("de", "it"):
        for split in ("train", "test", "validate"):
            originals = _woz_turns(sources, split, "en")
            translations = _woz_turns(sources, split, language)
            for (english, has_act), (text, _) in zip(originals, translations, strict=True):
                if label := _woz_label(english, has_act):
                    yield Line(language, "woz", f"theirs {label}", text, split == "validate")


def _woz_label(english: str, has_act: bool) -> str | None:
    if not (THANKS.search(english) or BYE.search(english)):
        return request_label(english) if has_act else None
    if has_act or not made_of(english, CLOSER_WORDS | {"no", "nope"}):
        return None
    said = words(english)
    if said[0] in ("no", "nope"):
        return "no_thanks"
    return "bye" if BYE.search(english) and not {"ok", "okay"} & set(said) else "thanks"
