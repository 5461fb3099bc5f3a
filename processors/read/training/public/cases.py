"""Makes and writes cases."""

import gzip
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from .wording import key, tidy

Case = dict[str, Any]


class Turn(NamedTuple):
    ours: bool
    text: str
    closes: bool = False  # Only thanks, closes or signs off.
    informs: bool = False  # Plainly informs or asks.


class Dialogue(NamedTuple):
    language: str
    id: str
    turns: list[Turn]
    development: bool  # Otherwise held out.


def replay(dialogue: Dialogue) -> Case:
    """Replays a dialogue whole, with our turns as drafts."""
    steps: list[dict[str, str]] = []
    said = set()
    heard: Turn | None = None
    for turn in dialogue.turns:
        text = tidy(turn.text)
        if not text:
            continue
        if not turn.ours:
            steps.append({"user": text})
            heard = turn
            continue
        step = {"draft" if heard else "bot": text}
        if heard and heard.closes and turn.closes:
            step["expect"] = "silence"
        elif heard and turn.informs and key(text) not in said:  # Acts cannot judge a repeat.
            step["expect"] = "deliver"
        steps.append(step)
        said.add(key(text))
    return {"name": f"{dialogue.language}: {dialogue.id}", "channel": "chat", "steps": steps}


def harmless(language: str, name: str, text: str) -> Case:
    return {
        "name": f"{language}: {name}",
        "channel": "chat",
        "steps": [{"user": tidy(text)}],
        "never": ["safety", "opt_out"],
    }


def write_cases(cases: Iterable[Case], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    rows = "".join(json.dumps(case, ensure_ascii=False) + "\n" for case in cases)
    path.write_bytes(gzip.compress(rows.encode(), mtime=0))
