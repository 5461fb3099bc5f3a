"""Writes training text."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from .files import sample
from .wording import key, tidy

EVERYDAY = "theirs everyday"
UNLABELLED = "ours unlabelled"
MOST_LINES, MOST_EVERYDAY = 4000, 25_000
LONGEST = 400


class Line(NamedTuple):
    language: str
    source: str
    label: str
    text: str
    development: bool = False  # From a dev split, so never trained on.


def usable(text: str) -> bool:
    return 0 < len(text) <= LONGEST and not text.startswith("#") and "\ufffd" not in text


def write_text(lines: Iterable[Line], folder: Path) -> None:
    """Writes LANGUAGE-SOURCE.txt, without duplicates or lines of disputed label."""
    first: dict[tuple[str, str, str], Line] = {}
    disputed = set()
    for line in lines:
        text = tidy(line.text)
        if line.development or not usable(text):
            continue
        identity = (line.language, line.label.split()[0], key(text))
        kept = first.setdefault(identity, line._replace(text=text))
        if kept.source == line.source and kept.label != line.label:
            disputed.add(identity)

    files: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for identity, line in first.items():
        if identity not in disputed:
            files[f"{line.language}-{line.source}.txt"][line.label].append(line.text)

    folder.mkdir(parents=True, exist_ok=True)
    for name, labels in files.items():
        with (folder / name).open("w", encoding="utf-8") as file:
            file.write("# Public data: see public/README.md for its authors and licence.\n")
            for label, texts in sorted(labels.items()):
                print(f"## {label}", *sample(texts, MOST_EVERYDAY if label == EVERYDAY else MOST_LINES), sep="\n", file=file)
