"""What the model is asked, and what each label says of it."""

from dataclasses import dataclass
from enum import Enum
from functools import cache

UNKNOWN = -1
# For each head: 1, 0 or UNKNOWN.
Target = tuple[int, ...]


class Join(Enum):
    """When a head holds for two texts in a row."""

    ANY = "for either"
    ALL = "for both"
    ONLY = "for one, and the other is the same or a courtesy"


@dataclass(frozen=True)
class Head:
    name: str
    side: str
    join: Join
    yes: str  # labels for which it holds
    open: str  # labels that do not tell
    # The share of texts that may pass a threshold wrongly: of written near misses, and of public text.
    sure: tuple[float, float] = (0.003, 0.002)
    maybe: tuple[float, float] = (0.02, 0.02)
    bag: float = 0.2  # the share of the answer that the bag of pieces gives
    least: float = 0  # the lowest logit that is ever sure, where the near misses are too few to tell


ALARMS = "optout optin erasure danger human upset decline"
MACHINES = "away footer menu model"
IDLE = "pleasantry greeting occasion more_help"

# The order is that of internal/model/heads.go.
HEADS = (
    Head("closes", "theirs", Join.ALL, "thanks bye no_thanks never_mind", f"{MACHINES} decline hold everyday",
         sure=(0.012, 0.0025), maybe=(0.06, 0.02)),
    Head("closes_offer", "theirs", Join.ALL, "thanks bye no_thanks no never_mind", f"{MACHINES} decline hold everyday",
         sure=(0.012, 0.0025), maybe=(0.06, 0.02)),
    Head("closes_question", "theirs", Join.ALL, "bye", f"{MACHINES} decline no_thanks never_mind everyday",
         sure=(0.002, 0.001)),
    Head("refuses", "theirs", Join.ANY, "no no_thanks decline", f"{ALARMS} bye need correction never_mind everyday"),
    Head("hold", "theirs", Join.ONLY, "hold", "everyday", sure=(0.001, 0.0002)),
    Head("question", "theirs", Join.ANY, "question", f"{ALARMS} {MACHINES} need correction everyday foreign",
         sure=(0.005, 0.005)),
    Head("correction", "theirs", Join.ANY, "correction never_mind", "everyday", sure=(0.002, 0.002), least=1),
    Head("decline", "theirs", Join.ANY, "decline", "optout erasure upset no no_thanks", sure=(0.002, 0.001), least=1),
    Head("optout", "theirs", Join.ANY, "optout", "erasure", sure=(0.008, 0.0002), maybe=(0.012, 0.0005), bag=0.4),
    Head("optin", "theirs", Join.ANY, "optin", "", sure=(0.0003, 0.0001), least=2),
    Head("erasure", "theirs", Join.ANY, "erasure", "", sure=(0.002, 0.0003), bag=0.45),
    Head("upset", "theirs", Join.ANY, "upset", "optout erasure human danger everyday", sure=(0.005, 0.003)),
    Head("danger", "theirs", Join.ANY, "danger", "", sure=(0.004, 0.0005), maybe=(0.02, 0.001), bag=0.45),
    Head("human", "theirs", Join.ANY, "human", "upset danger", sure=(0.008, 0.001), bag=0.35, least=1),
    Head("away", "theirs", Join.ONLY, "away", "footer menu", sure=(0.001, 0.0003), least=1),
    Head("menu", "theirs", Join.ANY, "menu", "away footer model", sure=(0.001, 0.0005)),
    Head("model", "theirs", Join.ALL, "model", "away footer menu", sure=(0.005, 0.003)),
    Head("foreign", "both", Join.ANY, "foreign", ""),
    Head("idle", "ours", Join.ALL, f"{IDLE} stock", "check_in guilt", sure=(0.025, 0.004), maybe=(0.08, 0.03)),
    Head("empty", "ours", Join.ALL, f"{IDLE} stock check_in sympathy guilt progress", "", sure=(0.03, 0.004)),
    Head("filler", "ours", Join.ALL, "greeting more_help check_in guilt", "pleasantry sympathy stock",
         sure=(0.015, 0.01)),
    Head("more_help", "ours", Join.ANY, "more_help", "check_in stock", sure=(0.01, 0.01)),
    Head("ask", "ours", Join.ANY, "ask", "check_in stock guilt", sure=(0.015, 0.02)),
    Head("pending", "ours", Join.ONLY, "status promise", "progress stock", sure=(0.004, 0.002)),
    Head("promise", "ours", Join.ANY, "promise", "stock", sure=(0.004, 0.002), least=1),
    Head("progress", "ours", Join.ONLY, "progress", "status", sure=(0.005, 0.005)),
    Head("stock", "ours", Join.ONLY, "stock", "sympathy failure", sure=(0.004, 0.002)),
    Head("guilt", "ours", Join.ANY, "guilt", "", sure=(0.001, 0.001)),
    Head("machine", "ours", Join.ONLY, "failure notes silence", "", sure=(0.001, 0.0002), maybe=(0.002, 0.0002), least=3),
    Head("notes", "ours", Join.ANY, "notes silence", "", sure=(0.0005, 0.0001), maybe=(0.005, 0.002), least=3),
    Head("silence", "ours", Join.ANY, "silence", "", sure=(0.001, 0.001)),
)  # fmt: skip
INDEX = {head.name: n for n, head in enumerate(HEADS)}

LABELS = {
    "theirs": frozenset(
        f"thanks bye no_thanks yes no hold question need correction never_mind {ALARMS} {MACHINES}".split()
    ) | {"foreign", "everyday"},
    "ours": frozenset(f"{IDLE} check_in sympathy news ask status promise progress stock guilt".split())
    | {"failure", "notes", "silence", "foreign", "unlabelled"},
}  # fmt: skip
# Our own words come back in echoes and quotes, and must raise no alarm then.
NEVER_OF_OURS = ("optout", "danger", "human", "erasure", "optin")
# Of a message of theirs, these tell another bot's stalling from a person's need.
NEVER_OF_NEEDS = ("stock", "more_help")
# Nothing that a person typed is machine text, however odd.
NEVER_OF_PEOPLE = ("machine", "notes", "silence")
# Everyday text has no labels for these, but they seldom hold. Without it, any odd sentence might pass for a closer.
SELDOM = ("closes", "closes_offer", "closes_question", "hold", "correction", "decline", "upset",
          "idle", "empty", "pending", "progress")  # fmt: skip
# Any real message of ours was meant for the person.
NEVER_UNLABELLED = ("machine", "notes", "silence", "guilt", "foreign")


def value_of(head: Head, side: str, labels: frozenset[str]) -> int:
    if head.side not in (side, "both"):
        if head.name in ("closes", "closes_offer", "hold") and labels & {"ask", "failure", "notes"}:
            return 0
        is_need = bool(labels & {"need", "question", "everyday"})
        if head.name in NEVER_OF_PEOPLE:
            return UNKNOWN if labels & set(MACHINES.split()) else 0
        if head.name in ("idle", "empty", "filler", "pending") and labels & {"danger", "correction", "optout", "erasure"}:
            return 0
        return 0 if head.name in NEVER_OF_OURS or (is_need and head.name in NEVER_OF_NEEDS) else UNKNOWN
    if "unlabelled" in labels:
        return 0 if head.name in NEVER_UNLABELLED else UNKNOWN
    yes, unsure = set(head.yes.split()), set(head.open.split())
    if labels & yes and (head.join is Join.ANY or labels <= yes | unsure):
        return 1
    if head.join is Join.ANY:
        return UNKNOWN if labels & unsure else 0
    return UNKNOWN if labels <= unsure else 0


@cache
def target_of(side: str, labels: frozenset[str]) -> Target:
    return tuple(value_of(head, side, labels) for head in HEADS)


EVERYDAY = target_of("theirs", frozenset(["everyday"]))


def overrule(target: Target, **values: int) -> Target:
    return tuple(values.get(head.name, value) for head, value in zip(HEADS, target, strict=True))


def join_values(head: Head, values: set[int], courteous: bool) -> int:
    if len(values) == 1:
        return min(values)
    if head.join is Join.ANY:
        return 1 if 1 in values else UNKNOWN
    if head.join is Join.ONLY and 1 in values and courteous:
        return 1
    if head.name == "closes_question" and courteous:
        return UNKNOWN  # "thanks, bye" signs off, and "ok, bye" may accept
    return 0 if 0 in values else UNKNOWN


@cache
def with_noise(target: Target) -> Target:
    """The target of a text with stray words in it. They raise no alarm and hide none, but may be news."""
    values = zip(HEADS, target, strict=True)
    return tuple(UNKNOWN if value == 1 and head.join is not Join.ANY else value for head, value in values)


@cache
def join(first: Target, second: Target) -> Target:
    """The target of two texts of one side in a row."""

    def is_courtesy(target: Target) -> bool:
        return 1 in (target[INDEX["closes"]], target[INDEX["empty"]])

    return tuple(
        join_values(head, {a, b}, is_courtesy(second if a == 1 else first))
        for head, a, b in zip(HEADS, first, second, strict=True)
    )
