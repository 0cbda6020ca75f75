"""The internal retriever's second stage: a small network over overlap, period and layout features."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from tickmark.backbone import MASKED
from tickmark.loop import Batch, as_batch

WIDTH = 128


@dataclass(frozen=True)
class Candidates:
    """One question's candidate facts."""

    source: str
    features: NDArray[np.float32]
    gold: list[int]
    needed: int
    """Counts the gold facts that the first stage missed as well."""


def read_candidates(inputs: Path, split: str) -> list[Candidates]:
    values = np.fromfile(inputs / f"{split}.features", dtype="<f4")
    candidates, start = [], 0
    for line in (inputs / f"{split}.candidates.jsonl").read_text().splitlines():
        record = json.loads(line)
        end = start + record["count"] * record["width"]
        features = values[start:end].reshape(record["count"], record["width"])
        candidates.append(Candidates(record["source"], features, record["gold"], record["needed"]))
        start = end
    return candidates


class FeatureRanker(nn.Module):
    """Each candidate is also compared with the strongest of its rivals."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.features = features
        self.read = nn.Sequential(nn.Linear(features, WIDTH), nn.GELU(), nn.Dropout(0.1))
        self.rivals = nn.Linear(WIDTH, WIDTH)
        self.own = nn.Linear(WIDTH, WIDTH)
        self.score = nn.Sequential(nn.GELU(), nn.Dropout(0.1), nn.Linear(WIDTH, 1))

    def forward(self, features: Tensor, padding: Tensor | None = None) -> Tensor:
        hidden = self.read(features)
        strongest = (hidden if padding is None else hidden + padding * MASKED).amax(dim=-2, keepdim=True)
        logits: Tensor = self.score(self.own(hidden) + self.rivals(strongest))[..., 0]
        return logits


def candidates_batch(questions: list[Candidates]) -> Batch:
    shape = (len(questions), max(len(question.features) for question in questions))
    features = np.zeros((*shape, questions[0].features.shape[1]), np.float32)
    gold, present = np.zeros(shape, np.float32), np.zeros(shape, bool)
    for row, question in enumerate(questions):
        count = len(question.features)
        features[row, :count], present[row, :count], gold[row, question.gold] = question.features, True, 1
    needed = np.array([question.needed for question in questions])
    return as_batch({"features": features, "gold": gold, "present": present, "needed": needed})


def feature_ranker_step(model: FeatureRanker, batch: Batch) -> tuple[Tensor, dict[str, Tensor]]:
    logits = model(batch["features"], (~batch["present"])[..., None].float()).float()
    return ranking_loss(logits, batch), recall(logits, batch)


def ranking_loss(logits: Tensor, batch: Batch) -> Tensor:
    """Each fact is judged alone, which makes its score a probability, and each gold fact against all the others."""
    gold, present = batch["gold"], batch["present"]
    alone = nn.functional.binary_cross_entropy_with_logits(logits, gold, present.float(), reduction="none").sum(1)
    rivals = logits.masked_fill(~present | (gold > 0), MASKED).logsumexp(dim=1, keepdim=True)
    against = (nn.functional.softplus(rivals - logits) * gold).sum(1) / gold.sum(1).clamp(min=1)
    return (0.5 * alone + against).mean()


def recall(logits: Tensor, batch: Batch) -> dict[str, Tensor]:
    order = logits.masked_fill(~batch["present"], MASKED).argsort(dim=1, descending=True)
    found = torch.gather(batch["gold"], 1, order)
    return {f"recall at {top}": found[:, :top].sum(1) / batch["needed"].clamp(min=1) for top in (3, 5, 14)}
