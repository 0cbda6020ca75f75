"""Reads the candidate facts that `research/inputs` prepared for the feature ranker, and batches them."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tickmark.loop import Batch, as_batch

LINKS = 8
BYTE = 255


@dataclass(frozen=True)
class Candidates:
    """One question's candidate facts."""

    source: str
    arrays: dict[str, NDArray[np.generic]]
    """The ranker's inputs by name, with matches in bytes and links in bits."""
    operands: list[int]
    supporting: list[int] | None
    """The other facts that people listed; None where nobody did, and only the operands' facts are known."""
    needed: int
    """Counts the gold facts that the first stage missed as well."""

    def __len__(self) -> int:
        return len(self.arrays["features"])


def read_candidates(inputs: Path, split: str) -> list[Candidates]:
    data = np.asarray(np.memmap(inputs / f"{split}.features", dtype=np.uint8, mode="r"))
    candidates, start = [], 0
    for line in (inputs / f"{split}.candidates.jsonl").read_text().splitlines():
        record = json.loads(line)
        facts, words = record["count"], len(record["tokens"])
        asked, features, surroundings, matches = record["widths"]
        arrays: dict[str, NDArray[np.generic]] = {"ids": np.array(record["tokens"])}
        for name, shape, kind in [
            ("asked", (words, asked), "<f4"),
            ("features", (facts, features), "<f4"),
            ("surroundings", (facts, surroundings), "<f4"),
            ("matches", (facts, words, matches), "u1"),
            ("links", (facts, facts), "u1"),
        ]:
            arrays[name] = np.ndarray(shape, kind, data, start)
            start += arrays[name].nbytes
        candidates.append(
            Candidates(record["source"], arrays, record["operands"], record["supporting"], record["needed"])
        )
    return candidates


def candidates_batch(questions: list[Candidates]) -> Batch:
    arrays = {name: _stacked([each.arrays[name] for each in questions]) for name in questions[0].arrays}
    arrays["matches"] = arrays["matches"].astype(np.float32) / BYTE
    links = np.unpackbits(arrays["links"].astype(np.uint8)[..., None], axis=-1, count=LINKS, bitorder="little")
    arrays["links"] = links.astype(np.float32)
    arrays["present"] = _stacked([np.ones(len(each), bool) for each in questions])
    arrays["spoken"] = _stacked([np.ones(len(each.arrays["ids"]), bool) for each in questions])
    arrays["gold"] = _stacked([_marked(len(each), each.operands) for each in questions])
    arrays["supporting"] = _stacked([_marked(len(each), each.supporting or []) for each in questions])
    arrays["listed"] = np.array([each.supporting is not None for each in questions])
    arrays["needed"] = np.array([each.needed for each in questions])
    return as_batch(arrays)


def _marked(count: int, places: list[int]) -> NDArray[np.generic]:
    return np.isin(np.arange(count), places).astype(np.float32)


def _stacked(arrays: list[NDArray[np.generic]]) -> NDArray[np.generic]:
    """Pads every axis with zeros."""
    stacked = np.zeros((len(arrays), *np.max([array.shape for array in arrays], axis=0)), arrays[0].dtype)
    for row, array in enumerate(arrays):
        stacked[row][tuple(map(slice, array.shape))] = array
    return stacked
