"""The support channels of Ubuntu and others, as talks between one asker and one helper."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .cases import Dialogue, Turn
from .files import find, for_development, read_lines
from .wording import CLOSER_WORDS, SIGN_OFF, SIGN_OFF_WORDS, THANKS, made_of, words

_MESSAGE = re.compile(r"(?:(?:stripe|rust) \S+ )?\[[\d:]+\] <([^>]+)> (.+)")
_BOTS = {"ubotu", "ubottu", "ubuntulog"}


class Message(NamedTuple):
    number: int
    nick: str
    text: str


def _threads(log: Path) -> Iterator[list[Message]]:
    """Follows the corpus's reply links back to each thread's first line."""
    rows = read_lines(log.with_name(log.name.replace("ascii", "annotation")))
    links = sorted(sorted(map(int, row.split()[:2])) for row in rows if row.strip())
    roots: dict[int, int] = {}
    for parent, child in links:
        roots.setdefault(child, roots.setdefault(parent, parent))

    lines = read_lines(log)
    threads = defaultdict(list)
    for number, root in sorted(roots.items()):
        match = _MESSAGE.match(lines[number])
        if match and match[1] not in _BOTS and not match[2].startswith("!"):
            threads[root].append(Message(number, match[1], match[2]))
    yield from threads.values()


def _turn(ours: bool, text: str) -> Turn:
    if not ours:
        return Turn(False, text, bool(THANKS.search(text)) and made_of(text, CLOSER_WORDS))
    if SIGN_OFF.search(text) or THANKS.search(text):
        return Turn(True, text, bool(SIGN_OFF.search(text)) and made_of(text, SIGN_OFF_WORDS))
    return Turn(True, text, informs=len(words(text)) >= (4 if "?" in text else 8))


def _turns(thread: list[Message]) -> list[Turn]:
    asker = thread[0].nick
    helpers = Counter(message.nick for message in thread if message.nick != asker)
    thanks = any(message.nick == asker and THANKS.search(message.text) for message in thread)
    if not helpers or not (thanks or "?" in thread[0].text):
        return []
    helper = helpers.most_common(1)[0][0]
    nicks = "|".join(map(re.escape, sorted([asker, *helpers], key=len, reverse=True)))
    address = re.compile(rf"(?<!\w)({nicks})(?!\w) ?[:,]?", re.IGNORECASE)

    runs: list[tuple[bool, list[str]]] = []  # Lines in a row make one turn.
    for message in thread:
        text = address.sub("", message.text).strip()
        if text and message.nick in (asker, helper):
            ours = message.nick == helper
            if not runs or runs[-1][0] != ours:
                runs.append((ours, []))
            runs[-1][1].append(text)
    return [_turn(ours, " ".join(texts)) for ours, texts in runs]


def dialogues(sources: Path) -> Iterator[Dialogue]:
    for log in find(sources, "irc-disentanglement/data/*/*.ascii.txt"):
        for thread in _threads(log):
            turns = _turns(thread)
            if len(turns) >= 4:
                name = log.name.removesuffix(".ascii.txt")
                day = name[:10]  # Some days were sampled twice.
                yield Dialogue("en", f"irc-{name}-{thread[0].number}", turns, for_development(day))
