"""python -m public SOURCES OUT"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from . import chat, everyday, irc, models, requests, sentence_lists, sgd, tasks
from .cases import Case, Dialogue, replay, write_cases
from .files import sample
from .text import write_text
from .wording import key

TRAINING = (
    sgd.lines,
    requests.multidogo,
    requests.dstc11,
    requests.taskmaster,
    requests.xsid,
    requests.hinglish,
    requests.woz,
    chat.xpersona,
    chat.topical_chat,
    chat.real_persona_chat,
    chat.korean_chatbot,
    sentence_lists.tatoeba,
    sentence_lists.common_voice,
)


def replays(dialogues: Iterable[Dialogue], most: int = 1000) -> list[Case]:
    cases = (replay(dialogue) for dialogue in dialogues)
    return sample((c for c in cases if any("expect" in step for step in c["steps"])), most)


def main() -> None:
    parser = argparse.ArgumentParser(prog="public", description="Convert public corpora.")
    parser.add_argument("sources", type=Path, help="a folder with one checkout per repository")
    parser.add_argument("out", type=Path, help="gets text/, development/ and heldout/")
    arguments = parser.parse_args()
    sources, out = arguments.sources, arguments.out

    lines = [line for read in TRAINING for line in read(sources)]
    write_text(lines, out / "text")

    trained = {key(line.text) for line in lines if not line.development}
    development = (line for line in lines if line.development)
    files: dict[str, Iterable[Case]] = {
        "development/task-en": replays(sgd.dialogues(sources)),
        "development/everyday": everyday.cases(development, trained, 400),
        "heldout/support-en": replays(irc.dialogues(sources)),
        "heldout/task-en": replays(tasks.camrest(sources)),
        "heldout/other-languages": [
            *replays(tasks.crosswoz(sources), 500),
            *replays(tasks.asdc(sources), 200),
            *replays(tasks.code_mixed(sources), 300),
        ],
        "heldout/everyday": everyday.cases(everyday.heldout_lines(sources), trained, 2000),
        "heldout/models": models.cases(sources),
    }
    for name, cases in files.items():
        write_cases(cases, out / f"{name}.jsonl.gz")


if __name__ == "__main__":
    main()
