"""Held-out task dialogues."""

import re
from collections.abc import Iterator
from pathlib import Path

from .cases import Dialogue, Turn
from .files import find, read_json, read_zipped_json
from .wording import BYE, CLOSER_WORDS, SIGN_OFF, THANKS, made_of

_HINGLISH_CLOSER = CLOSER_WORDS | {"alvida", "dhanyavaad", "dhanyawad", "shukriya", "aapka"}
_HINGLISH_THANKS = re.compile(r"thank|bye|alvida|dhanya|shukriya", re.I)
_HINGLISH_SIGN_OFF = {"welcome", "alvida", "you", "are", "aapka", "swagat", "hai"}


def camrest(sources: Path) -> Iterator[Dialogue]:
    path = sources / "ConvLab-3/data/unified_datasets/camrest/data.zip"
    for record in read_zipped_json(path, "data/dialogues.json"):
        turns = []
        for index, turn in enumerate(record["turns"]):
            text, ours = turn["utterance"], turn["speaker"] == "system"
            has_act = any(turn["dialogue_acts"].values())
            last = index >= len(record["turns"]) - 2
            worded = THANKS.search(text) or (SIGN_OFF if ours else BYE).search(text)
            closes = last and not has_act and bool(worded) and not re.search(r"[?\d]", text)
            turns.append(Turn(ours, text, closes, has_act))
        yield Dialogue("en", record["dialogue_id"], turns)


def crosswoz(sources: Path) -> Iterator[Dialogue]:
    path = sources / "CrossWOZ/data/crosswoz/test.json.zip"
    for name, record in read_zipped_json(path, "test.json").items():
        turns = []
        for turn in record["messages"]:
            text = turn["content"]
            acts = {act[1] if act[0] == "General" else act[0] for act in turn["dialog_act"]}
            only_closing = bool(acts) and acts <= {"thank", "bye", "welcome"}
            closes = only_closing and not re.search(r"[?？\d]", text)
            informs = bool(acts & {"Inform", "Recommend", "NoOffer"})
            turns.append(Turn(turn["role"] == "sys", text, closes, informs))
        yield Dialogue("zh", f"crosswoz-{name}", turns)


def asdc(sources: Path) -> Iterator[Dialogue]:
    """These talks end before anyone signs off, so they expect no silence."""
    for path in find(sources, "asdc/data/main/dialog/json/*.json"):
        turns = []
        for turn in read_json(path)["utterances"]:
            asks = re.search(r"(ます|です|でしょう)か[。？?]", turn["text"])
            turns.append(Turn(turn["name"].startswith("operator"), turn["text"], False, bool(asks)))
        yield Dialogue("ja", f"asdc-{path.stem}", turns)


def code_mixed(sources: Path) -> Iterator[Dialogue]:
    path = sources / "Code-Mixed-Dialog/data/hindi/dialog-dstc2-tst.txt"
    for index, block in enumerate(path.read_text(encoding="utf-8").strip().split("\n\n")):
        turns = []
        # Rows without a tab are database results.
        for theirs, ours in re.findall(r"^\d+ ([^\t\n]*)\t(.*)$", block, re.M):
            if theirs != "<SILENCE>":
                closes = bool(_HINGLISH_THANKS.search(theirs)) and made_of(theirs, _HINGLISH_CLOSER)
                turns.append(Turn(False, theirs, closes))
            if not ours.startswith("api_call"):
                names_value = bool(re.search(r"_(phone|address|post_code)\b", ours))
                signs_off = made_of(ours, _HINGLISH_SIGN_OFF)
                turns.append(Turn(True, ours, signs_off, names_value or "?" in ours))
        yield Dialogue("hi", f"codemixed-{index}", turns)
