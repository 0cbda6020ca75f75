"""The internal retriever's second stage: a small network over word matches, layout and the ties between facts."""

import math

import torch
from torch import Tensor, nn

from tickmark.backbone import MASKED
from tickmark.candidates import LINKS
from tickmark.loop import Batch
from tickmark.ranking import ranking_loss, recall

WORD_WIDTH = 32
WIDTH = 96
HEADS = 4
DROPOUT = 0.2
# Hiding question words keeps the ranker from learning the training questions by heart.
WORD_DROPOUT = 0.4
FIRST_PASS_LOSS = 0.3
RARE = -5
INPUTS = {
    "asked": ["words"],
    "features": ["facts"],
    "surroundings": ["facts"],
    "matches": ["facts", "words"],
    "links": ["facts", "facts"],
}
"""What the ranker reads beside the question's word vectors, with the axes whose size varies."""


def _layer(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, outputs), nn.GELU(), nn.Dropout(DROPOUT))


class QuestionReader(nn.Module):
    """Gives each word of the question a state, from its vector, its neighbours and the question as a whole."""

    def __init__(self, word_width: int, features: int) -> None:
        super().__init__()
        self.read = _layer(word_width + features, WORD_WIDTH)
        self.neighbours = nn.Conv1d(WORD_WIDTH, WORD_WIDTH, kernel_size=5, padding=2)
        self.whole = nn.Linear(WORD_WIDTH, WORD_WIDTH)

    def forward(self, words: Tensor, asked: Tensor, spoken: Tensor) -> tuple[Tensor, Tensor]:
        words = nn.functional.normalize(words, dim=-1) * 4
        if self.training:
            words = words * (torch.rand_like(spoken) > WORD_DROPOUT)
        states = self.read(torch.cat([words, asked], dim=-1)) * spoken
        states = states + nn.functional.gelu(self.neighbours(states.transpose(1, 2))).transpose(1, 2) * spoken
        whole = (states + (1 - spoken) * MASKED).amax(dim=1, keepdim=True)
        return states + self.whole(whole), whole


class Comparison(nn.Module):
    """Each candidate attends to the others, and above all to those that it is tied to."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.project = nn.Linear(WIDTH, 3 * WIDTH)
        self.ties = nn.Linear(LINKS, HEADS, bias=False)
        self.message = nn.Linear(WIDTH, WIDTH // LINKS)
        self.merge = nn.Sequential(_layer(3 * WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH))

    def forward(self, states: Tensor, links: Tensor, standing: Tensor) -> Tensor:
        normed = self.norm(states)
        asks, keys, values = self.project(normed).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        bias = self.ties(links).permute(0, 3, 1, 2) + standing[:, None, None, :]
        attention = (asks @ keys.transpose(2, 3) / math.sqrt(WIDTH // HEADS) + bias).softmax(dim=-1)
        attended = (attention @ values).transpose(1, 2).flatten(2)
        # By each kind of tie, the mean of the candidates at its other end, the likelier counting for more.
        weights = links.permute(0, 3, 1, 2) * standing.exp()[:, None, None, :]
        tied = weights @ self.message(normed)[:, None] / (weights.sum(dim=-1, keepdim=True) + 0.3)
        change: Tensor = self.merge(torch.cat([normed, attended, tied.transpose(1, 2).flatten(2)], dim=-1))
        return states + change


class FeatureRanker(nn.Module):
    """Scores the candidates once, and then again knowing which words the likeliest of them account for."""

    def __init__(self, word_width: int, example: Batch) -> None:
        super().__init__()
        asked, features, surroundings, matches, _ = (example[name].shape[-1] for name in INPUTS)
        self.question = QuestionReader(word_width, asked)
        self.match = nn.Linear(matches, WORD_WIDTH)
        self.word = nn.Linear(WORD_WIDTH + matches, 2 * WORD_WIDTH)
        self.read = nn.Sequential(_layer(features + surroundings + 3 * WORD_WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH))
        self.first, self.second = Comparison(), Comparison()
        self.first_score = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 1))
        self.word_again = nn.Linear(WORD_WIDTH + matches, WORD_WIDTH)
        self.reread = nn.Linear(WORD_WIDTH + 2, WIDTH)
        verdicts = nn.Linear(WIDTH, 2)
        # Support starts out rare, and stays so under a mix that has no listed facts to learn it from.
        verdicts.weight.data[1], verdicts.bias.data[1] = 0, RARE
        self.score = nn.Sequential(nn.LayerNorm(WIDTH), _layer(WIDTH, WIDTH), verdicts)

    def forward(self, words: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """The first pass's logits; and the second's, of holding an operand and of supporting the answer otherwise."""
        matches, links, spoken = batch["matches"], batch["links"], batch["spoken"].float()[..., None]
        absent = (1 - batch["present"].float()) * MASKED
        states, whole = self.question(words, batch["asked"], spoken)

        shift, gate = self.word(torch.cat([states, matches.amax(dim=1)], dim=-1))[:, None].chunk(2, dim=-1)
        pairs = (self.match(matches) + shift).relu() - shift.relu()
        weights = gate.sigmoid() * spoken[:, None]
        pairs = pairs * weights
        matched = [
            3 * pairs.sum(dim=2) / (weights.sum(dim=2) + 1),
            (pairs + (1 - spoken[:, None]) * MASKED).amax(dim=2),
        ]
        facts = [batch["features"], batch["surroundings"], *matched, whole.expand_as(matched[0])]
        hidden = self.first(self.read(torch.cat(facts, dim=-1)), links, absent)
        first = self.first_score(hidden)[..., 0]

        shares = (first + absent).softmax(dim=1)
        accounted = (shares[:, None] @ matches.flatten(2)).view_as(matches[:, 0])
        again = (pairs * self.word_again(torch.cat([states, accounted], dim=-1)).tanh()[:, None]).sum(dim=2)
        hidden = hidden + self.reread(torch.cat([again, shares[..., None], first.sigmoid()[..., None]], dim=-1))
        return first, self.score(self.second(hidden, links, nn.functional.logsigmoid(first + 2) + absent))


class RankerEnsemble(nn.Module):
    """The graph that the product runs: one question, and the members' mean logits with the operands' first."""

    def __init__(self, members: list[FeatureRanker]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, words: Tensor, *inputs: Tensor) -> Tensor:
        batch = {name: tensor[None] for name, tensor in zip(INPUTS, inputs, strict=True)}
        batch["spoken"] = torch.ones_like(batch["asked"][..., 0])
        batch["present"] = torch.ones_like(batch["features"][..., 0])
        return torch.cat([member(words[None], batch)[1] for member in self.members]).mean(dim=0).T


def feature_ranker_step(model: FeatureRanker, words: Tensor, batch: Batch) -> tuple[Tensor, dict[str, Tensor]]:
    first, logits = model(words[batch["ids"]], batch)
    operand, supporting = logits.float().unbind(dim=-1)
    known = batch["present"] * batch["listed"][:, None] * (1 - batch["gold"])
    supporting_loss = nn.functional.binary_cross_entropy_with_logits(
        supporting, batch["supporting"], known, reduction="sum"
    ) / len(known)
    loss = ranking_loss(operand, batch) + FIRST_PASS_LOSS * ranking_loss(first.float(), batch)
    either = 1 - (-operand).sigmoid() * (-supporting).sigmoid()
    measures = recall(either, batch | {"gold": batch["gold"] + batch["supporting"]})
    return loss + supporting_loss, measures
