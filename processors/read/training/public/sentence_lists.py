"""Everyday and foreign training text from lists of sentences."""

import re
from collections.abc import Iterator
from pathlib import Path

from .files import read_lines, sample
from .text import EVERYDAY, Line

TATOEBA = {
    "ar": "ara", "de": "deu", "es": "spa", "fr": "fra", "hi": "hin", "it": "ita", "ja": "jpn",
    "ko": "kor", "nl": "nld", "pt": "por", "tr": "tur", "vi": "vie", "zh": "cmn",
}  # fmt: skip
FOREIGN = (
    "afr", "aze", "cat", "ces", "dan", "est", "eus", "fin", "hrv", "hun", "ind", "lit", "nob",
    "pol", "ron", "slk", "sqi", "swe", "swh", "tgl",
    "ben", "ell", "heb", "mar", "pes", "rus", "tam", "tha", "ukr", "urd",
)  # fmt: skip
FOREIGN_LINES = 100
COMMON_VOICE = {
    **{
        language: [f"{language}/sentence-collector.txt"]
        for language in ("ar", "de", "es", "hi", "ja", "ko", "nl", "pt", "tr", "vi")
    },
    "it": ["it/sentence-collector.txt", "it/frasi.txt"],
    "zh": ["zh-CN/cn.txt", "zh-TW/sentence-collector.txt"],
}
_VOWEL_MARK = re.compile("[\u064b-\u0652]")


def _tatoeba(sources: Path, code: str, side: str) -> list[str]:
    return read_lines(sources / f"LASER/data/tatoeba/v1/tatoeba.{code}-eng.{side}")


def tatoeba(sources: Path) -> Iterator[Line]:
    for language, code in TATOEBA.items():
        for text in _tatoeba(sources, code, code):
            yield Line(language, "tatoeba", EVERYDAY, text)
        for text in _tatoeba(sources, code, "eng"):
            yield Line("en", "tatoeba", EVERYDAY, text)
    for code in FOREIGN:
        for text in sample(_tatoeba(sources, code, code), FOREIGN_LINES):
            yield Line("xx", "tatoeba", "theirs foreign", text)


def common_voice(sources: Path) -> Iterator[Line]:
    for language, names in COMMON_VOICE.items():
        for name in names:
            for text in read_lines(sources / "voice-web/server/data" / name):
                # Long sentences and vowelled Arabic are mostly bookish.
                if len(text) <= 100 and len(_VOWEL_MARK.findall(text)) < 3:
                    yield Line(language, "commonvoice", EVERYDAY, text)
