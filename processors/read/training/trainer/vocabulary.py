"""Makes the vocabulary: the teacher's pieces that the reader's languages use, and their commonest whole words.

Threads store piece ids, so the result must not depend on the training text.
"""

import unicodedata
from dataclasses import dataclass

import torch
import wordfreq
from torch import Tensor

from .encoder import Encoder
from .pieces import MAX_PIECE, UNKNOWN_COST, Vocabulary, fold, is_letter, is_unspaced, words

SIZE = 200_000
CANDIDATE_PIECES = 116_000
COMMON_PIECES = 45_000  # kept even if no word list uses them: Hindi in Latin letters has no list
WORDS_PER_LANGUAGE = 60_000
# How much a language's frequencies count. Chinese, Japanese and Korean are well served by their characters.
LANGUAGES = {"en": 8.0, "zh": 0.5, "ja": 0.5, "ko": 0.5} | dict.fromkeys("es pt fr de it nl tr ar hi vi".split(), 1.0)
MAX_PARTS = 4
DEAREST_WORD = 125
SCRIPTS = ("LATIN", "ARABIC", "DEVANAGARI", "CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC")
# Letters of Persian, Urdu, Pashto, Sindhi and Uyghur that Arabic lacks.
NOT_ARABIC = frozenset("پچژگکیےہھٹڈڑںټډړږښګڼۍېۆۇۈۋەڭٻڀٺٽٿڃڄڇڊڌڍڏڙڪڳڱڻ")
COST_PER_NAT = 8


@dataclass(frozen=True)
class Pretrained:
    vocabulary: Vocabulary
    vectors: Tensor  # the teacher's, of each piece
    parts: Tensor  # the smaller pieces that spell each whole word, padded with zeros


def is_wanted(piece: str) -> bool:
    letters = piece.strip()
    if not is_letter(letters[0]):
        return True
    in_scripts = all(unicodedata.name(char, "").startswith(SCRIPTS) for char in letters)
    return in_scripts and not NOT_ARABIC.intersection(letters) and len(piece) <= MAX_PIECE


def is_spare(piece: str) -> bool:
    """A lone character is the last resort for spelling a word, so it stays however rare it is."""
    return len(piece.strip()) > 1 and not (is_unspaced(piece[0]) and len(piece) == 2)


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

    pieces = sorted(kept, key=is_spare)[: CANDIDATE_PIECES - 1]
    unknown = [text for text, _ in scored].index("<unk>")
    vocabulary = Vocabulary(["", *pieces], [UNKNOWN_COST, *(kept[piece][1] for piece in pieces)])
    return vocabulary, [unknown, *(kept[piece][0] for piece in pieces)]


def listed_words() -> list[str]:
    """The words of all the languages, commonest first."""
    shares: dict[str, float] = {}
    for language, weight in LANGUAGES.items():
        for text, share in list(wordfreq.get_frequency_dict(language).items())[:WORDS_PER_LANGUAGE]:
            parts = list(words(fold(text)))
            if len(parts) == 1 and is_letter(parts[0][-1]):
                shares[parts[0]] = shares.get(parts[0], 0) + weight * share
    return sorted(shares, key=lambda word: -shares[word])


def pretrain(encoder: Encoder) -> Pretrained:
    """A word that the teacher spells in fragments gets a vector of its own, as the student is too small to join them."""
    pieces, sources = trim(encoder.scored_pieces())
    spellings = {word: pieces.split_word(word) for word in listed_words()}
    used = {n for spelling in spellings.values() for n in spelling}
    common = sorted(pieces.costs)[COMMON_PIECES]
    kept = [n for n, piece in enumerate(pieces.pieces) if n in used or pieces.costs[n] < common or not is_spare(piece)]
    places = {old: new for new, old in enumerate(kept)}
    added = [word for word, spelling in spellings.items() if len(spelling) > 1 and all(spelling)][: SIZE - len(kept)]

    costs = [min(DEAREST_WORD, sum(pieces.costs[n] for n in spellings[word]) - 1) for word in added]
    parts = [([places[n] for n in spellings[word]] + [0] * MAX_PARTS)[:MAX_PARTS] for word in added]
    vectors = [
        encoder.piece_vectors([[source] for source in sources])[kept],
        encoder.piece_vectors(encoder.spell([word.strip() for word in added])),
    ]
    return Pretrained(
        Vocabulary([pieces.pieces[n] for n in kept] + added, [pieces.costs[n] for n in kept] + costs),
        torch.cat(vectors),
        torch.tensor([[0] * MAX_PARTS] * len(kept) + parts),
    )
