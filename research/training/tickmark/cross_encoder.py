"""The internal retriever's last stage, which reads a question and a fact together."""

from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn

from tickmark.encoder import FeatureEncoder
from tickmark.loop import Batch, as_batch
from tickmark.questions import Question, Questions, length_of, rows_of
from tickmark.ranking import ranking_loss, recall

FACTS_A_QUESTION = 8


class CrossEncoder(nn.Module):
    def __init__(self, encoder: FeatureEncoder) -> None:
        super().__init__()
        self.encoder = encoder
        self.score = nn.Linear(encoder.width, 1)

    def forward(self, words: Tensor, mask: Tensor, features: Tensor) -> Tensor:
        logits: Tensor = self.score(self.encoder(words, mask, features)[:, 0])[:, 0]
        return logits


def with_drawn_facts(question: Question, random: np.random.Generator) -> Question:
    """Keeps the gold facts and a draw of the hardest others."""
    facts = sorted(question.facts, key=lambda fact: (not fact.gold, -fact.logit - 2 * random.gumbel()))
    return replace(question, facts=facts[:FACTS_A_QUESTION])


def longest_pair(question: Question) -> int:
    return length_of(question.tokens) + max(length_of(fact.context) + length_of(fact.tokens) for fact in question.facts)


def ranking_batch(data: Questions, questions: list[Question]) -> Batch:
    layout = data.layout
    shape = (len(questions), layout.shortlist)
    priors, gold, present = np.zeros(shape, np.float32), np.zeros(shape, np.float32), np.zeros(shape, bool)
    pairs = []
    for row, question in enumerate(questions):
        for column, fact in enumerate(question.facts[: layout.shortlist]):
            passage = rows_of([fact.context, fact.tokens])[: layout.longest_passage]
            pairs.append(np.concatenate([np.arange(*question.tokens), passage]))
            priors[row, column], gold[row, column], present[row, column] = fact.logit, fact.gold, True
    needed = np.array([sum(fact.gold for fact in question.facts) for question in questions])
    arrays = {"priors": priors * layout.feature_share, "gold": gold, "present": present, "needed": needed}
    return as_batch({**data.padded(pairs), **arrays})


def fused_logits(model: CrossEncoder, words: Tensor, batch: Batch) -> Tensor:
    features = batch["features"]
    own = model(words[batch["ids"]], (features[..., 0] > 0).float(), features).float()
    return batch["priors"] + torch.zeros_like(batch["priors"]).masked_scatter(batch["present"], own)


def cross_encoder_step(model: CrossEncoder, words: Tensor, batch: Batch) -> tuple[Tensor, dict[str, Tensor]]:
    logits = fused_logits(model, words, batch)
    return ranking_loss(logits, batch), recall(logits, batch)
