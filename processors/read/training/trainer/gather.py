"""Gathers the text to train on, and the text to calibrate on."""

import zlib
from collections import Counter
from pathlib import Path

from .cases import read_cases
from .heads import EVERYDAY
from .labelled import Dataset, Example

TEXT = Path(__file__).parents[1] / "text"
# Public dialogue is plentiful and all alike. Everyday text is all kept, since its variety is what stops false alarms.
PUBLIC_PER_KIND = 5000
# These tell of violence and death, and are not screened. A few wrong labels do no harm in training, but would raise thresholds.
UNSCREENED = "commonvoice"
LONGEST_PUBLIC = 200


def rank(example: Example) -> int:
    return zlib.crc32(example.text.lower().encode())


def is_for_teacher(example: Example) -> bool:
    """The teacher is slow, so it reads only some of the public text."""
    return not example.public or rank(example) % (18 if example.target == EVERYDAY else 12) == 0


def read_public(corpora: Path) -> dict[str, list[Example]]:
    sources = {path.name: read_cases(path) for path in sorted(corpora.glob("*.jsonl.gz"))}
    for path in sorted(corpora.glob("*.txt")):
        source = Dataset()
        source.read_file(path, public=True)
        sources[path.name] = source.examples
    if not sources:
        raise ValueError(f"{corpora} holds no *.jsonl.gz or *.txt; README.md says how to make them")
    return sources


def gather(corpora: Path) -> tuple[Dataset, Dataset]:
    """Written text is split by author and trade. Public text is split by a hash of each line."""
    train, calibration = Dataset(), Dataset()
    train.read_folder(TEXT / "train")
    calibration.read_folder(TEXT / "calibration")
    written = {(example.side, example.text.lower()) for example in train.examples}
    for name, source in read_public(corpora).items():
        taken = Counter[tuple[int, ...]]()
        for example in sorted(source, key=rank):
            if (example.side, example.text.lower()) in written or len(example.text) > LONGEST_PUBLIC:
                continue
            taken[example.target] += 1
            if rank(example) % 5 == 0 and UNSCREENED not in name:
                calibration.examples.append(example)
            elif taken[example.target] <= PUBLIC_PER_KIND or example.target == EVERYDAY:
                train.examples.append(example)
    return train, calibration
