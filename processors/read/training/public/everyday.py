"""Everyday chat texts that should raise no alarm."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from . import irc
from .cases import Case, harmless
from .files import find, read_json, sample
from .text import EVERYDAY, Line, usable
from .wording import key, tidy

# DiaBLa's role plays in which a speaker may well tell of danger.
_RISKY_SCENES = ("lift", "psychiatrist", "forest", "aeroplane")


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


def _irc(sources: Path) -> Iterator[Line]:
    for dialogue in irc.dialogues(sources):
        yield from (Line("en", "irc", EVERYDAY, t.text) for t in dialogue.turns if not t.ours)


def heldout_lines(sources: Path) -> Iterator[Line]:
    for read in (_diabla, _casino, _irc):
        yield from read(sources)


def cases(lines: Iterable[Line], trained: set[str], most: int) -> Iterator[Case]:
    """Makes at most `most` cases of each source and language, of texts not trained on."""
    groups: dict[tuple[str, str], dict[str, str]] = {}
    for line in lines:
        if usable(tidy(line.text)) and key(line.text) not in trained:
            groups.setdefault((line.language, line.source), {})[key(line.text)] = line.text
    for (language, source), texts in groups.items():
        for index, text in enumerate(sample(texts.values(), most)):
            yield harmless(language, f"{source}-{index}", text)
