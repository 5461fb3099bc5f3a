"""Reads labelled text, in the format that text/README.md describes."""

from dataclasses import dataclass, field
from pathlib import Path

from .heads import LABELS, Target, target_of


@dataclass(frozen=True)
class Example:
    text: str
    language: str
    side: str
    target: Target
    public: bool


@dataclass(frozen=True)
class Pair:
    earlier: str
    later: str
    language: str
    same: bool


@dataclass
class Dataset:
    examples: list[Example] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)

    def read_folder(self, folder: Path, public: bool = False) -> None:
        for path in sorted(folder.glob("*.txt")):
            self.read_file(path, public)

    def read_file(self, path: Path, public: bool) -> None:
        language, side, labels, earlier = path.name.partition("-")[0], "", list[str](), ""
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
            text = line.strip().replace("\\n", "\n")
            if not text or text.startswith("# "):
                continue
            if text.startswith("## "):
                side, *labels = text.split()[1:]
                if side != "pairs" and not (labels and LABELS.get(side, frozenset()).issuperset(labels)):
                    raise ValueError(f"{path}:{number}: {text!r} is not a side with its labels; see text/README.md")
            elif side in LABELS:
                self.examples.append(Example(text, language, side, target_of(side, frozenset(labels)), public))
            elif side == "pairs" and text.startswith("= "):
                earlier = text[2:]
            elif side == "pairs" and earlier and text[:2] in ("+ ", "- "):
                self.pairs.append(Pair(earlier, text[2:], language, text[0] == "+"))
            else:
                raise ValueError(f"{path}:{number}: the line is under no heading, or in no group of pairs")
