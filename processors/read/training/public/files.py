"""Reads the corpora's files, and samples repeatably."""

import csv
import json
import random
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


def find(root: Path, pattern: str) -> list[Path]:
    """Lists matches in order. A missing source is an error, not a smaller corpus."""
    paths = sorted(root.glob(pattern))
    if not paths:
        raise FileNotFoundError(root / pattern)
    return paths


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def read_zipped_json(path: Path, member: str) -> Any:
    with zipfile.ZipFile(path) as archive:
        return json.loads(archive.read(member))


def read_lines(path: Path) -> list[str]:
    # Only a line feed ends a line: the IRC annotations count them.
    return path.read_bytes().decode(errors="replace").split("\n")


def read_table(path: Path) -> list[dict[str, str]]:
    """Reads a CSV or TSV file that has a header."""
    dialect = csv.excel_tab if path.suffix == ".tsv" else csv.excel
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, dialect=dialect, restval=""))


def for_development(name: str) -> bool:
    """Sets a third of a source aside for development. The rest is held out."""
    return zlib.crc32(name.encode()) % 3 == 0


def sample(items: Iterable[T], most: int) -> list[T]:
    pool = list(items)
    random.Random(0).shuffle(pool)
    return pool[:most]
