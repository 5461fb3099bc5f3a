"""Plain tests of wording, which narrow an act or stand in for one."""

import re


def vocabulary_of(text: str) -> set[str]:
    return set(text.split())


THANKS = re.compile(r"\b(thank\w*|thx|thanx|thnx|tnx|ty|cheers|appreciate\w*)\b", re.IGNORECASE)
BYE = re.compile(r"\b(good ?bye|bye|that'?s (all|it)|that (is|will be) all)\b", re.IGNORECASE)
SIGN_OFF = re.compile(
    r"\b(welcome|np|yw|no (prob\w*|worries)|pleasure|any ?time|enjoy|good luck"
    r"|have (a|fun)|good ?bye|bye|glad|thank you)\b",
    re.IGNORECASE,
)
CLOSER_WORDS = vocabulary_of(
    "a again ah all alot alright and anyway appreciate appreciated awesome be bye cheers cool day"
    " did dude everything excellent fixed for good goodbye got great guys have help i ill"
    " information info is it lot man many mate much need needed nice now oh ok okay perfect so"
    " sweet thank thanks thanx that thats the thnx thx tnx trick try ty u very will wonderful"
    " worked works you your"
)
SIGN_OFF_WORDS = vocabulary_of(
    "a all any anytime are at bye cheers cool could day enjoy fun glad good goodbye great have"
    " help helped i it luck man mate most my nice no np ok okay pleasure prob problem problemo"
    " probs quite sure time to ur very welcome worked works worries you your youre yw"
)
_ASKS = re.compile(
    r"(what|when|where|which|who|why|how|is|are|does|did"
    r"|(do|can|could|will|would|should|may) (i|you|we|it|they))\b",
    re.IGNORECASE,
)


def tidy(text: str) -> str:
    return " ".join(text.split())


def join_tokens(language: str, text: str) -> str:
    """Removes the spaces that a tokenizer left in Japanese or Chinese."""
    return re.sub(r"(?<![!-~]) | (?![!-~])", "", text) if language in ("ja", "zh") else text


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold().replace("'", "").replace("’", ""))


def key(text: str) -> str:
    """Is the same for texts that differ only in case or spacing."""
    return "".join(text.casefold().split())


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])\s+", tidy(text)) if part]


def made_of(text: str, vocabulary: set[str]) -> bool:
    return "?" not in text and set(words(text)) <= vocabulary


def request_label(english: str) -> str:
    """Labels a message that is known to deserve an answer."""
    return "question" if "?" in english or _ASKS.match(english) else "need"
