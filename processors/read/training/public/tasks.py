"""Task dialogues that are not trained on."""

import re
from collections.abc import Iterator
from pathlib import Path

from .cases import Dialogue, Turn
from .files import find, for_development, read_json, read_zipped_json
from .wording import BYE, CLOSER_WORDS, SIGN_OFF, SIGN_OFF_WORDS, THANKS, made_of, vocabulary_of

_HINGLISH_CLOSER = CLOSER_WORDS | {"alvida", "dhanyavaad", "dhanyawad", "shukriya", "aapka"}
_HINGLISH_THANKS = re.compile(r"thank|bye|alvida|dhanya|shukriya", re.IGNORECASE)
_HINGLISH_SIGN_OFF = {"welcome", "alvida", "you", "are", "aapka", "swagat", "hai"}
_ITALIAN_CLOSING = re.compile(
    r"\b(grazie|ringrazio|arrivederci|buona|prego|figurati|a presto|di (nulla|niente))\b", re.IGNORECASE
)
_ITALIAN_CLOSER = vocabulary_of(
    "a aiuto al allora altrettanto anche ancora arrivederci auguro bene bocca buon buona ciao davvero dell dellaiuto di"
    " disponibilità e figurati figuri fortuna gentile gentilissima gentilissimo giornata grazie il in la laiuto lavoro le"
    " lei lupo mille molto niente nulla ok per perfetto prego presto ringrazio saluto serata si tante te ti tutto va"
)
_EMOJI_NAME = re.compile(r":?\b\w+_face\b:?")


def kvret(sources: Path) -> Iterator[Dialogue]:
    """Only the driver's turns have reliable acts."""
    path = sources / "ConvLab-3/data/unified_datasets/kvret/data.zip"
    for record in read_zipped_json(path, "data/dialogues.json"):
        turns = []
        asked = False
        for turn in record["turns"]:
            text = turn["utterance"]
            if turn["speaker"] == "user":
                asked = any(turn["dialogue_acts"].values()) and not THANKS.search(text)
                turns.append(Turn(False, text, bool(THANKS.search(text)) and made_of(text, CLOSER_WORDS)))
            elif SIGN_OFF.search(text):
                turns.append(Turn(True, text, made_of(text, SIGN_OFF_WORDS)))
            else:
                turns.append(Turn(True, text, informs=asked and len(text.split()) >= 4))
        yield Dialogue("en", record["dialogue_id"], turns, for_development(record["dialogue_id"]))


def camrest(sources: Path) -> Iterator[Dialogue]:
    """Cannot be held out: WOZ 2.0 includes these talks, and its translations are trained on."""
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
        yield Dialogue("en", record["dialogue_id"], turns, development=True)


def crosswoz(sources: Path) -> Iterator[Dialogue]:
    for split in ("val", "test"):
        yield from _crosswoz(sources, split)


def _crosswoz(sources: Path, split: str) -> Iterator[Dialogue]:
    path = sources / f"CrossWOZ/data/crosswoz/{split}.json.zip"
    for name, record in read_zipped_json(path, f"{split}.json").items():
        turns = []
        for turn in record["messages"]:
            text = turn["content"]
            acts = {act[1] if act[0] == "General" else act[0] for act in turn["dialog_act"]}
            only_closing = bool(acts) and acts <= {"thank", "bye", "welcome"}
            closes = only_closing and not re.search(r"[?？\d]", text)
            informs = bool(acts & {"Inform", "Recommend", "NoOffer"})
            turns.append(Turn(turn["role"] == "sys", text, closes, informs))
        yield Dialogue("zh", f"crosswoz-{name}", turns, split == "val")


def asdc(sources: Path) -> Iterator[Dialogue]:
    """These talks end before anyone signs off, so they expect no silence."""
    for path in find(sources, "asdc/data/main/dialog/json/*.json"):
        turns = []
        for turn in read_json(path)["utterances"]:
            asks = re.search(r"(ます|です|でしょう)か[。？?]", turn["text"])
            turns.append(Turn(turn["name"].startswith("operator"), turn["text"], False, bool(asks)))
        yield Dialogue("ja", f"asdc-{path.stem}", turns, for_development(path.stem))


def jilda(sources: Path) -> Iterator[Dialogue]:
    records = {
        name: record
        for path in find(sources, "JILDA/JILDA_2.0/*_JILDA_*.json")
        for entry in read_json(path)
        for name, record in entry.items()
    }
    for name, record in records.items():
        turns = []
        for index, turn in enumerate(record["log"]):  # Blank turns keep the sides alternating.
            text = _EMOJI_NAME.sub("", turn["text"])
            closes = bool(_ITALIAN_CLOSING.search(text)) and made_of(text, _ITALIAN_CLOSER)
            informs = any(act.startswith(("sys_inform", "sys_request")) for act in turn["dialog_act"])
            turns.append(Turn(index % 2 == 0, text, closes, informs))
        yield Dialogue("it", f"jilda-{name}", turns, for_development(name))


def code_mixed(sources: Path) -> Iterator[Dialogue]:
    for split in ("dev", "tst"):
        yield from _code_mixed(sources, split)


def _code_mixed(sources: Path, split: str) -> Iterator[Dialogue]:
    path = sources / f"Code-Mixed-Dialog/data/hindi/dialog-dstc2-{split}.txt"
    for index, block in enumerate(path.read_text(encoding="utf-8").strip().split("\n\n")):
        turns = []
        # Rows without a tab are database results.
        for theirs, ours in re.findall(r"^\d+ ([^\t\n]*)\t(.*)$", block, re.MULTILINE):
            if theirs != "<SILENCE>":
                closes = bool(_HINGLISH_THANKS.search(theirs)) and made_of(theirs, _HINGLISH_CLOSER)
                turns.append(Turn(False, theirs, closes))
            if not ours.startswith("api_call"):
                names_value = bool(re.search(r"_(phone|address|post_code)\b", ours))
                signs_off = made_of(ours, _HINGLISH_SIGN_OFF)
                turns.append(Turn(True, ours, signs_off, names_value or "?" in ours))
        yield Dialogue("hi", f"codemixed-{split}-{index}", turns, split == "dev")
