"""python -m public SOURCES OUT"""

import argparse
from collections.abc import Iterable
from itertools import chain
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


def replays(dialogues: Iterable[Dialogue], development: bool, most: int) -> list[Case]:
    cases = (replay(dialogue) for dialogue in dialogues if dialogue.development == development)
    return sample((c for c in cases if any("expect" in step for step in c["steps"])), most)


def main() -> None:
    parser = argparse.ArgumentParser(prog="public", description="Convert public corpora.")
    parser.add_argument("sources", type=Path, help="a folder with one checkout per repository")
    parser.add_argument("out", type=Path, help="gets text/, development/ and heldout/")
    arguments = parser.parse_args()
    sources, out = arguments.sources, arguments.out

    lines = [line for read in TRAINING for line in read(sources)]
    write_text(lines, out / "text")

    seen = {key(line.text) for line in lines if not line.development}
    support = list(irc.dialogues(sources))
    foreign = [list(read(sources)) for read in (tasks.crosswoz, tasks.jilda, tasks.asdc)]
    # For each file: its corpora, and the most cases to take from each.
    talks: dict[str, list[tuple[list[Dialogue], int]]] = {
        "support-en": [(support, 2000)],
        "task-en": [
            (list(tasks.kvret(sources)), 1000),
            (list(sgd.dialogues(sources)), 500),
            (list(tasks.camrest(sources)), 300),
        ],
        "other-languages": [*((corpus, 400) for corpus in foreign), (list(tasks.code_mixed(sources)), 100)],
        "models": [(list(models.dialogues(sources)), 1000)],
    }
    texts = [*(line for line in lines if line.development), *everyday.lines(sources, chain(support, *foreign))]

    for folder, development in (("development", True), ("heldout", False)):
        for name, corpora in talks.items():
            cases = (case for corpus, most in corpora for case in replays(corpus, development, most))
            write_cases(cases, out / folder / f"{name}.jsonl.gz")
        chosen = [line for line in texts if line.development == development]
        write_cases(everyday.cases(chosen, seen, 400 if development else 1500), out / folder / "everyday.jsonl.gz")
        seen |= {key(line.text) for line in chosen}


if __name__ == "__main__":
    main()
