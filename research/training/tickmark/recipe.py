"""What to train, from which encoders, and on what mix of sources."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar

import numpy as np

RECIPE = Path(__file__).resolve().parents[1] / "recipe.json"


@dataclass(frozen=True)
class Run:
    steps: int
    batch: int
    seed: int
    opening_mix: dict[str, float]
    closing_mix: dict[str, float]
    """Weights by source. A run moves evenly from its opening mix to its closing one."""
    fresh_rate: float
    """The learning rate of the weights that pretraining did not set."""
    pretrained_rate: float = 0.0
    encoder: str = ""
    """A Hugging Face name or a folder."""
    members: int = 1
    """For the feature ranker, how many are trained, with this seed and the next ones, and averaged."""
    agreement: float = 0.4
    """For a generator, the weight of agreement between two readings of a question. At 0 it reads each once."""


@dataclass(frozen=True)
class Recipe:
    embedder: str
    words: str
    """The encoder whose tokenizer and word table the cross-encoder and the generators share."""
    feature_ranker: Run
    cross_encoder: Run
    generators: list[Run]

    @staticmethod
    def read(path: Path) -> "Recipe":
        fields = json.loads(path.read_text())
        runs = [Run(**fields["feature_ranker"]), Run(**fields["cross_encoder"])]
        return Recipe(
            fields["embedder"], fields["words"], runs[0], runs[1], [Run(**run) for run in fields["generators"]]
        )


class Sourced(Protocol):
    @property
    def source(self) -> str: ...


Item = TypeVar("Item", bound=Sourced)


class Mix(Generic[Item]):
    def __init__(self, items: Iterable[Item], run: Run) -> None:
        self.run = run
        self.pools: dict[str, list[Item]] = defaultdict(list)
        for item in items:
            self.pools[item.source].append(item)

    def draw(self, progress: float, random: np.random.Generator) -> list[Item]:
        opening, closing = self.run.opening_mix, self.run.closing_mix
        weights = np.array(
            [(1 - progress) * opening.get(name, 0) + progress * closing.get(name, 0) for name in self.pools]
        )
        counts = random.multinomial(self.run.batch, weights / weights.sum())
        pools = zip(self.pools.values(), counts, strict=True)
        return [pool[at] for pool, count in pools for at in random.integers(len(pool), size=count)]
