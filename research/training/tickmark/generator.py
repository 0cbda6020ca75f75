"""The neural symbolic generator, and its ensemble as the two graphs that the product runs."""

import math

import torch
from torch import Tensor, nn

from tickmark.backbone import MASKED
from tickmark.decoder import WIDTH, Decoder
from tickmark.encoder import FeatureEncoder
from tickmark.layout import Layout
from tickmark.loop import Batch

# Foreseeing the size of the result is a side task, for training only.
SIZE_LOSS = 0.2
# A floor on log-probabilities, so that their sum never underflows to zero.
UNTHINKABLE = -60


class Generator(nn.Module):
    def __init__(self, encoder: FeatureEncoder, layout: Layout) -> None:
        super().__init__()
        self.encoder = encoder
        self.memory = nn.Sequential(nn.Dropout(0.1), nn.Linear(encoder.width, WIDTH), nn.LayerNorm(WIDTH))
        self.size = nn.Linear(encoder.width, layout.result_sizes)
        self.decoder = Decoder(layout)

    def forward(self, words: Tensor, mask: Tensor, features: Tensor) -> tuple[Tensor, Tensor]:
        states = self.encoder(words, mask, features)
        return self.memory(states), self.size(states[:, 0]).float().log_softmax(dim=-1)


def generator_step(
    model: Generator, words: Tensor, batch: Batch, agreement: float = 0.0
) -> tuple[Tensor, dict[str, Tensor]]:
    """Training reads each question twice, under different dropout, and asks the two readings to agree (R-Drop)."""
    twice = model.training and agreement > 0
    if twice:
        batch = {name: torch.cat([tensor, tensor]) for name, tensor in batch.items()}
    roles, right, written = batch["features"][..., 0], batch["right"], batch["written"]
    memory, sizes = model(words[batch["ids"]], (roles > 0).float(), batch["features"])
    choices = model.decoder(memory, roles, batch["chosen"])
    # Every place that holds the operand's value is right.
    likelihood = (choices.masked_fill(~right, MASKED).logsumexp(dim=-1) * written).sum(1)
    size_loss = nn.functional.nll_loss(sizes, batch["size"], ignore_index=-1, reduction="none")
    loss = (SIZE_LOSS * size_loss - likelihood).mean()
    if twice:
        first, second = choices.chunk(2)
        divergence = ((first.exp() - second.exp()) * (first - second)).sum(-1)
        loss = loss + agreement * (divergence * written.chunk(2)[0]).sum(1).mean()

    best_is_right = right.gather(2, choices.argmax(dim=-1, keepdim=True))[..., 0] | ~written
    return loss, {"exact programs": (best_is_right.all(dim=1) & written[:, 0]).float()}


class EnsembleEncoder(nn.Module):
    def __init__(self, members: list[Generator]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, words: Tensor, mask: Tensor, features: Tensor) -> Tensor:
        return torch.cat([member(words, mask, features)[0] for member in self.members])


class EnsembleDecoder(nn.Module):
    """Gives the log-probabilities of the next choice only."""

    def __init__(self, members: list[Generator]) -> None:
        super().__init__()
        self.members = nn.ModuleList(member.decoder for member in members)

    def forward(self, memory: Tensor, roles: Tensor, chosen: Tensor) -> Tensor:
        choices = [member(memory[at : at + 1], roles, chosen)[:, -1] for at, member in enumerate(self.members)]
        return torch.stack(choices).clamp(min=UNTHINKABLE).logsumexp(dim=0) - math.log(len(choices))
