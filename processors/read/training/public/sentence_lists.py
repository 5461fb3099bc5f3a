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
        for language in ("ar", "de", "en", "es", "hi", "ja", "ko", "nl", "pt", "tr", "vi")
    },
    "fr": ["fr/issue2259_deleted_export_readd_fixed.txt"],
    "it": ["it/sentence-collector.txt", "it/frasi.txt"],
    "zh": ["zh-CN/cn.txt", "zh-TW/sentence-collector.txt"],
}
_ALARMING = re.compile(
    r"^help\b|\b(ambulance|police|suicide|kill\w*|murder\w*|die|died|dying|bleed\w*|poison\w*|drown\w*|chok\w*"
    r"|on fire|breathe|unconscious|heart attack|accident|injured|wounded|raped?|gun|shot|stabbed|emergency"
    r"|(leave|let) me alone|go away|wrong number|(stop|don't|never) (\w+ )?(call|bother|writ|talk|contact)\w*)\b",
    re.IGNORECASE,
)
_VOWEL_MARK = re.compile("[\u064b-\u0652]")


def _tatoeba(sources: Path, code: str) -> list[tuple[str, str]]:
    """Pairs each sentence with its English, and drops those that might rightly raise an alarm."""
    stem = f"LASER/data/tatoeba/v1/tatoeba.{code}-eng"
    pairs = zip(read_lines(sources / f"{stem}.{code}"), read_lines(sources / f"{stem}.eng"), strict=True)
    return [(text, english) for text, english in pairs if text and not _ALARMING.search(english)]


def tatoeba(sources: Path) -> Iterator[Line]:
    for language, code in TATOEBA.items():
        for text, english in _tatoeba(sources, code):
            yield Line(language, "tatoeba", EVERYDAY, text)
            yield Line("en", "tatoeba", EVERYDAY, english)
    for code in FOREIGN:
        for text, _ in sample(_tatoeba(sources, code), FOREIGN_LINES):
            yield Line("xx", "tatoeba", "theirs foreign", text)


def common_voice(sources: Path) -> Iterator[Line]:
    for language, names in COMMON_VOICE.items():
        for name in names:
            for text in read_lines(sources / "voice-web/server/data" / name):
                # Long sentences and vowelled Arabic are mostly bookish.
                if len(text) <= 100 and len(_VOWEL_MARK.findall(text)) < 3:
                    yield Line(language, "commonvoice", EVERYDAY, text)
