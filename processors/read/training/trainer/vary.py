"""Varies the text of each epoch, so that the student learns more than the lines themselves."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from random import Random

import torch
from torch import Tensor

from .heads import INDEX, Target, join, with_noise
from .labelled import Dataset, Example, Pair
from .pieces import Vocabulary

MAX_PIECES = 96  # the window of internal/model
WRITTEN_PER_EPOCH, PUBLIC_PER_EPOCH = 160_000, 80_000
# A line is drawn as often as it is misread, within these bounds. They are narrower for public text, where more labels are wrong.
WRITTEN_ERRORS, PUBLIC_ERRORS = (0.2, 3.0), (0.02, 0.8)
JOINED_SHARE = 0.3
NOISY_SHARE = 0.1
STRAYS = ("https://example.com", "1/5", "(2/3)", "#", "@", ":", "-", "(", ")", '"', "/", "...", "12", "$40", "3:15", "A7", "*")
# "ok" is written down once, and sent all day.
SHORT_PIECES, SHORT_WEIGHT = 8, 2
ENGLISH_WEIGHT = 1.5
EMOJI = "😊🙂👍🙏❤🎉✨✅😀🙌💙👋"


@dataclass(frozen=True)
class Row:
    ids: list[int]
    target: Target
    source: int  # its example, or -1 if it joins several


@dataclass(frozen=True)
class PairRow:
    earlier: list[int]
    later: list[int]
    same: bool


def mistype(text: str, random: Random) -> str:
    if len(text) < 6:
        return text
    at = random.randrange(1, len(text) - 1)
    if not text[at : at + 2].isascii():
        return text
    swapped, dropped, doubled = text[at + 1] + text[at], text[at + 1], text[at] + text[at : at + 2]
    return text[:at] + random.choice((swapped, dropped, doubled)) + text[at + 2 :]


def unaccent(text: str) -> str:
    return re.sub("[\u0300-\u036f']", "", unicodedata.normalize("NFD", text.replace("đ", "d")))


def retype(example: Example, random: Random) -> str:
    """The text as someone else might have typed it."""
    text, sloppy = example.text, 1.0 if example.side == "theirs" else 0.3
    if random.random() < 0.25 * sloppy:
        text = unaccent(text)
    if random.random() < 0.2 * sloppy:
        text = mistype(text, random)
    if random.random() < 0.25 * sloppy:
        text = re.sub(r"[,.!?¿¡，。！？、]", " ", text)
    elif random.random() < 0.4 and "?" not in text:
        text = text.rstrip(".!。！") + random.choice(("", ".", "!", "!!"))
    if random.random() < 0.08:
        text += random.choice(EMOJI)
    return text


class Varier:
    def __init__(self, data: Dataset, vocabulary: Vocabulary, seed: int) -> None:
        self.data, self.vocabulary, self.random = data, vocabulary, Random(seed)
        self.written = [n for n, example in enumerate(data.examples) if not example.public]
        self.public = [n for n, example in enumerate(data.examples) if example.public]
        self.ids = [vocabulary.split(example.text) for example in data.examples]
        is_short = torch.tensor([len(self.ids[n]) <= SHORT_PIECES for n in self.written])
        is_english = torch.tensor([data.examples[n].language == "en" for n in self.written])
        self.weights = torch.where(is_short, SHORT_WEIGHT, 1) * torch.where(is_english, ENGLISH_WEIGHT, 1)
        self.errors = torch.ones(len(data.examples) + 1)
        self.glue = [[], [], *(vocabulary.split(mark) for mark in ",.!")]
        self.strays = [vocabulary.split(text) for text in STRAYS]
        self.others: dict[tuple[str, str], list[int]] = defaultdict(list)
        self.courtesies: dict[tuple[str, str], list[int]] = defaultdict(list)
        self.telling: dict[str, list[Example]] = defaultdict(list)
        for n in self.written:
            example = data.examples[n]
            self.others[example.side, example.language].append(n)
            if 1 in (example.target[INDEX["closes"]], example.target[INDEX["idle"]]):
                self.courtesies[example.side, example.language].append(n)
            elif example.side == "ours" and example.target[INDEX["empty"]] == example.target[INDEX["machine"]] == 0:
                self.telling[example.language].append(example)

    def rows(self) -> list[Row]:
        random, examples = self.random, self.data.examples
        chances = self.errors[self.written].clamp(*WRITTEN_ERRORS) * self.weights
        written = torch.multinomial(chances, WRITTEN_PER_EPOCH, replacement=True)
        public = torch.multinomial(self.errors[self.public].clamp(*PUBLIC_ERRORS), min(len(self.public), PUBLIC_PER_EPOCH))
        rows = []
        for n in [self.written[k] for k in written.tolist()] + [self.public[k] for k in public.tolist()]:
            text = retype(examples[n], random)
            rows.append(Row(self.ids[n] if text == examples[n].text else self.vocabulary.split(text), examples[n].target, n))
        rows += [self.joined(row) for row in rows if random.random() < JOINED_SHARE]
        rows = [self.noisy(row) if len(row.ids) > SHORT_PIECES and random.random() < NOISY_SHARE else row for row in rows]
        return [row for row in rows if 0 < len(row.ids) <= MAX_PIECES]

    def plain_rows(self) -> list[Row]:
        rows = (Row(self.ids[n], example.target, n) for n, example in enumerate(self.data.examples))
        return [row for row in rows if 0 < len(row.ids) <= MAX_PIECES]

    def note(self, rows: list[Row], errors: Tensor) -> None:
        """Keeps how wrongly each line was read. The last place is that of joined rows."""
        self.errors[[row.source for row in rows]] = errors

    def joined(self, row: Row) -> Row:
        """Puts other lines beside a line: thanks beside a need must not hide it."""
        random, example = self.random, self.data.examples[row.source]
        key = example.side, example.language
        ids, target = row.ids, row.target
        for _ in range(random.choice((1, 1, 1, 1, 2, 3))):
            pool = self.courtesies[key] if random.random() < 0.7 else self.others[key]
            if not pool:
                break
            other = min(random.choices(pool, k=random.choice((1, 3))), key=lambda n: len(self.ids[n]))
            first, second = random.sample([ids, self.ids[other]], 2)
            ids, target = first + random.choice(self.glue) + second, join(target, self.data.examples[other].target)
        return Row(ids, target, -1)

    def noisy(self, row: Row) -> Row:
        """Adds words from anywhere in the vocabulary, so that one which no text holds means nothing by chance."""
        random, ids = self.random, list(row.ids)
        for _ in range(random.choice((1, 1, 2, 3, 5))):
            stray = random.choice(self.strays) if random.random() < 0.3 else [random.randrange(1, len(self.vocabulary.pieces))]
            at = random.choice((0, len(ids), random.randrange(len(ids))))
            ids[at:at] = stray
        return Row(ids, with_noise(row.target), -1)

    def pair_rows(self) -> list[PairRow]:
        pairs = self.data.pairs + [self.made_pair(pair) for pair in self.data.pairs]
        pairs += [self.unrelated_pair(pair.language) for pair in self.data.pairs]
        split = self.vocabulary.split
        return [PairRow(split(pair.earlier)[:MAX_PIECES], split(pair.later)[:MAX_PIECES], pair.same) for pair in pairs]

    def unrelated_pair(self, language: str) -> Pair:
        """Lines from near each other in the files share a trade and its words, but not their meaning."""
        lines, random = self.telling[language], self.random
        start = random.randrange(len(lines))
        later, *earlier = (lines[(start + n) % len(lines)] for n in random.sample(range(300), random.choice((2, 2, 3, 4))))
        if later.target[INDEX["pending"]] != 0:  # status lines are much alike
            earlier = [line for line in earlier if line.target[INDEX["pending"]] == 0]
        return Pair(" ".join(line.text for line in earlier) or ".", later.text, language, same=False)

    def made_pair(self, pair: Pair) -> Pair:
        """A pair whose answer follows from how it is made."""
        random, earlier, later = self.random, pair.earlier, pair.later
        stranger = random.choice(self.data.pairs)
        while stranger.language != pair.language:
            stranger = random.choice(self.data.pairs)
        if stranger.earlier == earlier:
            return pair
        match random.randrange(5):
            case 0:
                return Pair(earlier, stranger.later, pair.language, same=False)
            case 1:
                return Pair(earlier, f"{later} {stranger.earlier}", pair.language, same=False)
            case 2:
                return Pair(f"{earlier} {stranger.earlier}", later, pair.language, pair.same)
            case 3:
                courtesy = self.data.examples[random.choice(self.courtesies["ours", pair.language])]
                return Pair(f"{earlier} {courtesy.text}", random.choice((earlier, later)) if pair.same else earlier,
                            pair.language, same=True)  # fmt: skip
        return Pair(earlier, swap_word(earlier, stranger.earlier, random), pair.language, same=False)


def swap_word(text: str, other: str, random: Random) -> str:
    """Puts a long word of another message in the place of one of this message's."""
    long_words = r"[\u4e00-\u9fff]{2}|[\uac00-\ud7af]{2,}|[\u0600-\u097f]{4,}|\b[^\W\d]{5,}|(?<= )[A-Z][a-z]{2,}"
    own, others = re.findall(long_words, text), [word for word in re.findall(long_words, other) if word not in text]
    return text.replace(random.choice(own), random.choice(others), 1) if own and others else other
