"""The shape of the models' inputs, as the TypeScript side records it beside the prepared data."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Layout:
    features: int
    feature_values: int
    roles: dict[str, int]
    symbols: int
    start: int
    absent: int
    first_step: int
    choices_a_step: int
    forms: int
    result_sizes: int
    longest_input: int
    longest_passage: int
    shortlist: int
    feature_share: float

    @staticmethod
    def read(inputs: Path) -> "Layout":
        return Layout(**json.loads((inputs / "layout.json").read_text()))
