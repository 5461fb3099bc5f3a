"""Trims the teacher's vocabulary to the reader's scripts.

Threads store piece ids, so the result must not depend on the training text.
"""

import unicodedata

from .pieces import MAX_PIECE, UNKNOWN_COST, Vocabulary, fold, is_letter, is_unspaced, words

SIZE = 116_000
SCRIPTS = ("LATIN", "ARABIC", "DEVANAGARI", "CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC")
# Letters of Persian, Urdu, Pashto, Sindhi and Uyghur that Arabic lacks.
NOT_ARABIC = frozenset("پچژگکیےہھٹڈڑںټډړږښګڼۍېۆۇۈۋەڭٻڀٺٽٿڃڄڇڊڌڍڏڙڪڳڱڻ")
COST_PER_NAT = 8


def is_wanted(piece: str) -> bool:
    letters = piece.strip()
    if not is_letter(letters[0]):
        return True
    in_scripts = all(unicodedata.name(char, "").startswith(SCRIPTS) for char in letters)
    return in_scripts and not NOT_ARABIC.intersection(letters) and len(piece) <= MAX_PIECE


def trim(scored: list[tuple[str, float]]) -> tuple[Vocabulary, list[int]]:
    """Returns the vocabulary and, for each piece, the id of its commonest form in the teacher's."""
    kept: dict[str, tuple[int, int]] = {}
    for source, (text, score) in sorted(enumerate(scored), key=lambda entry: -entry[1][1]):
        parts = list(words(fold(text.lstrip("▁"))))
        if len(parts) != 1:
            continue
        piece = parts[0] if text.startswith("▁") else parts[0].strip()
        if is_wanted(piece):
            kept.setdefault(piece, (source, min(UNKNOWN_COST - 1, round(-score * COST_PER_NAT))))

    # A lone character is the last resort for spelling a word, so it stays however rare it is.
    def is_spare(piece: str) -> bool:
        return len(piece.strip()) > 1 and not (is_unspaced(piece[0]) and len(piece) == 2)

    pieces = sorted(kept, key=is_spare)[: SIZE - 1]
    unknown = [text for text, _ in scored].index("<unk>")
    vocabulary = Vocabulary(["", *pieces], [UNKNOWN_COST, *(kept[piece][1] for piece in pieces)])
    return vocabulary, [unknown, *(kept[piece][0] for piece in pieces)]
