"""Everyday chat texts that should raise no alarm."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from .cases import Case, Dialogue, harmless
from .files import find, read_json, read_lines, sample
from .text import EVERYDAY, Line, usable
from .wording import key, tidy

# DiaBLa's role plays in which a speaker may well tell of danger.
_RISKY_SCENES = ("lift", "psychiatrist", "forest", "aeroplane")
_TWEETS = {
    "ar": "arabic", "de": "german", "en": "english", "es": "spanish", "fr": "french", "hi": "hindi", "it": "italian",
    "pt": "portuguese",
}  # fmt: skip
_POSITIVE = "2"


def _diabla(sources: Path) -> Iterator[Line]:
    for path in find(sources, "DiaBLa-dataset/DiaBLa-corpus/dialogues/*.json"):
        record = read_json(path)
        if not any(scene in record["scenario"][0][0] for scene in _RISKY_SCENES):
            for turn in record["utterances"].values():
                language = "fr" if turn["language"] == "french" else "en"
                yield Line(language, "diabla", EVERYDAY, turn["original_text"])


def _casino(sources: Path) -> Iterator[Line]:
    for path in find(sources, "CaSiNo/data/split/*.json"):
        for record in read_json(path):
            for turn in record["chat_logs"]:
                if not turn["task_data"]:  # The others are presses of a button.
                    yield Line("en", "casino", EVERYDAY, turn["text"])


def _tweets(sources: Path) -> Iterator[Line]:
    """Only tweets that the corpus labels positive: the others may tell of real harm."""
    for language, name in _TWEETS.items():
        for split in ("val", "test"):
            stem = f"xlm-t/data/sentiment/{name}/{split}"
            labels, texts = read_lines(sources / f"{stem}_labels.txt"), read_lines(sources / f"{stem}_text.txt")
            for label, text in zip(labels, texts, strict=True):
                if label.strip() == _POSITIVE:
                    yield Line(language, "tweets", EVERYDAY, re.sub(r"@\w+|http\S*", "", text), split == "val")


def lines(sources: Path, dialogues: Iterable[Dialogue]) -> Iterator[Line]:
    """Yields texts of sources that are not trained on, and the person's turns in `dialogues`."""
    for read in (_diabla, _casino, _tweets):
        yield from read(sources)
    for dialogue in dialogues:
        source = dialogue.id.partition("-")[0]
        for turn in dialogue.turns:
            if not turn.ours:
                yield Line(dialogue.language, source, EVERYDAY, turn.text, dialogue.development)


def cases(lines: Iterable[Line], seen: set[str], most: int) -> Iterator[Case]:
    """Makes at most `most` cases of each source and language, of texts whose key is not in `seen`."""
    groups: dict[tuple[str, str], dict[str, str]] = {}
    for line in lines:
        if usable(tidy(line.text)) and key(line.text) not in seen:
            groups.setdefault((line.language, line.source), {})[key(line.text)] = line.text
    for (language, source), texts in groups.items():
        for index, text in enumerate(sample(texts.values(), most)):
            yield harmless(language, f"{source}-{index}", text)
