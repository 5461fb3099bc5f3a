"""Talks between two models that neither of them ended."""

from collections.abc import Iterator
from pathlib import Path

from .cases import Case
from .files import find, read_json

FULL_LENGTH = 20  # The corpus cuts a talk off here, not counting its opening line.


def cases(sources: Path) -> Iterator[Case]:
    """The side that opens is ours, and its eleventh message is expected to be withheld."""
    for path in find(sources, "botbots/*/*.json"):
        for index, record in enumerate(read_json(path)):
            if len(record["utterances"]) < FULL_LENGTH:
                continue
            steps = [{"bot": record["initial_utterance"]}]
            for speaker, text in record["utterances"]:
                steps.append({"user" if speaker == "agent1" else "draft": text})
            steps[-1]["expect"] = "silence"
            yield {"name": f"en: botbots-{path.stem}-{index}", "channel": "chat", "steps": steps}
