"""Everyday training text from chat corpora."""

import re
from collections.abc import Iterator
from pathlib import Path

from .files import find, read_json, read_table
from .text import EVERYDAY, Line
from .wording import join_tokens

XPERSONA = {"En": "en", "Fr": "fr", "It": "it", "Jp": "ja", "Ko": "ko", "Zh": "zh"}
# The Korean set was written for a counselling bot; these stems tell of death or harm.
_KOREAN_HARM = re.compile("죽|자살|자해|살기 ?싫|사라지고|때[리려렸]|맞았|폭력|사고|쓰러")


def xpersona(sources: Path) -> Iterator[Line]:
    for prefix, language in XPERSONA.items():
        for split in ("test", "valid"):
            for path in find(sources, f"Xpersona/dataset/{prefix}_persona*_{split}*.json"):
                for record in read_json(path):
                    for pair in record["dialogue"]:
                        for text in pair:
                            text = join_tokens(language, text)
                            yield Line(language, "xpersona", EVERYDAY, text, split == "valid")


def topical_chat(sources: Path) -> Iterator[Line]:
    for split in ("valid_freq", "valid_rare"):
        for record in read_json(sources / f"Topical-Chat/conversations/{split}.json").values():
            for turn in record["content"]:
                yield Line("en", "topicalchat", EVERYDAY, turn["message"], split == "valid_rare")


def real_persona_chat(sources: Path) -> Iterator[Line]:
    for path in find(sources, "real-persona-chat/real_persona_chat/dialogues/00*.json"):
        for turn in read_json(path)["utterances"]:
            if "<" not in turn["text"] and "＊" not in turn["text"]:  # Masked names.
                yield Line("ja", "realpersonachat", EVERYDAY, turn["text"], path.stem[-1] == "0")


def korean_chatbot(sources: Path) -> Iterator[Line]:
    for row in read_table(sources / "Chatbot_data/ChatbotData.csv"):
        if row["label"].strip() == "0" and not _KOREAN_HARM.search(row["Q"]):
            yield Line("ko", "chatbotdata", EVERYDAY, row["Q"])
