"""Reads the questions that `research/inputs` prepared: segments of tokens, and each program as choices among them."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tickmark.layout import Layout

ID_BYTES = 2

Run = tuple[int, int]
"""The first row of a segment in the token table, and the row after its last."""


@dataclass(frozen=True)
class Fact:
    position: int
    context: Run
    tokens: Run
    logit: float
    gold: bool


@dataclass(frozen=True)
class Pointer:
    places: list[int]
    """Rows of the token table that hold the operand's value, the labelled place first."""
    form: int


@dataclass(frozen=True)
class Question:
    source: str
    tokens: Run
    definitions: list[Run]
    facts: list[Fact]
    """The feature ranker's shortlist, best first, then any gold facts that it missed."""
    choices: list[int | Pointer]
    """Empty when the program cannot be written over these facts."""
    result_size: int


@dataclass(frozen=True)
class Questions:
    layout: Layout
    table: NDArray[np.uint8]
    """A row for each token: its id, then its features."""
    items: list[Question]

    @staticmethod
    def read(inputs: Path, split: str) -> "Questions":
        layout = Layout.read(inputs)
        table = np.memmap(inputs / f"{split}.tokens", dtype=np.uint8, mode="r").reshape(-1, ID_BYTES + layout.features)
        with (inputs / f"{split}.jsonl").open() as lines:
            return Questions(layout, np.asarray(table), [_question(line) for line in lines])

    def padded(self, sequences: list[NDArray[np.int64]]) -> dict[str, NDArray[np.generic]]:
        """Gathers sequences of table rows into one batch."""
        tokens = np.zeros((len(sequences), max(map(len, sequences)), self.table.shape[1]), dtype=np.uint8)
        for at, rows in enumerate(sequences):
            tokens[at, : len(rows)] = self.table[rows]
        return {"ids": tokens[..., 0] + 256 * tokens[..., 1].astype(np.int64), "features": tokens[..., ID_BYTES:]}


def rows_of(runs: list[Run]) -> NDArray[np.int64]:
    return np.concatenate([np.arange(*run) for run in runs])


def length_of(run: Run) -> int:
    return run[1] - run[0]


def _question(line: str) -> Question:
    record = json.loads(line)
    record["facts"] = [Fact(**fact) for fact in record["facts"]]
    record["choices"] = [choice if isinstance(choice, int) else Pointer(**choice) for choice in record["choices"]]
    return Question(**record)
