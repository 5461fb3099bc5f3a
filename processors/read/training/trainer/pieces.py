"""Splits text into word pieces, exactly as internal/model/pieces.go does."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

UNKNOWN = 0
UNKNOWN_COST = 255
MAX_WORD = 40
MAX_PIECE = 16
MAX_UNSPACED_PIECE = 6


def is_unspaced(char: str) -> bool:
    """Han and kana, which are written without spaces."""
    return 0x2E80 <= ord(char) < 0xA000 and not 0x3130 <= ord(char) < 0x3190


@cache
def is_letter(char: str) -> bool:
    return unicodedata.category(char)[0] in "LM"


@cache
def fold_char(char: str) -> str:
    code, category = ord(char), unicodedata.category(char)
    is_decoration = 0xFE00 <= code <= 0xFE0F or 0x1F3FB <= code <= 0x1F3FF
    is_arabic_vowel = 0x64B <= code <= 0x652 or code == 0x640
    if category == "Cf" or is_decoration or is_arabic_vowel:
        return ""
    if category[0] == "Z" or category == "Cc":
        return " "
    if category == "Nd":
        return "0"
    if char in "\u2019\u2018":
        return "'"
    return char.lower()[0]


def fold(text: str) -> str:
    """Lower case, every digit a zero, and no character more than twice in a row."""
    folded = "".join(map(fold_char, unicodedata.normalize("NFKC", text)))
    return re.sub(r"(.)\1\1+", r"\1\1", folded)


def words(folded: str) -> Iterator[str]:
    """Yields each run of letters, behind a space if its script has them, and each other character."""
    for letters, chars in groupby(folded, is_letter):
        run = "".join(chars)
        if not letters:
            yield from run.replace(" ", "")
            continue
        for start in range(0, len(run), MAX_WORD):
            word = run[start : start + MAX_WORD]
            yield word if is_unspaced(word[0]) else " " + word


@dataclass
class Vocabulary:
    pieces: list[str]
    costs: list[int]  # the rarer, the dearer
    ids: dict[str, int] = field(init=False)
    known_words: dict[str, list[int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.ids = {piece: n for n, piece in enumerate(self.pieces) if n != UNKNOWN}

    def split(self, text: str) -> list[int]:
        ids: list[int] = []
        for word in words(fold(text)):
            if word not in self.known_words:
                self.known_words[word] = self.split_word(word)
            ids += self.known_words[word]
        return ids

    def split_word(self, word: str) -> list[int]:
        """The whole word if it is a piece, and otherwise the cheapest pieces that spell it."""
        if word in self.ids:
            return [self.ids[word]]
        best: list[tuple[int, list[int]]] = [(0, [])] * (len(word) + 1)
        for start in reversed(range(len(word))):
            cost, rest = best[start + 1]
            best[start] = (cost + UNKNOWN_COST, rest if word[start] == " " else [UNKNOWN, *rest])
            longest = MAX_UNSPACED_PIECE if is_unspaced(word[start]) else MAX_PIECE
            for end in range(start + 1, min(len(word), start + longest) + 1):
                piece = self.ids.get(word[start:end])
                if piece is not None and self.costs[piece] + best[end][0] < best[start][0]:
                    best[start] = (self.costs[piece] + best[end][0], [piece, *best[end][1]])
        return best[0][1]
