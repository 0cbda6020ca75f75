"""The external retriever's sentence encoder, which is used as published."""

import torch
from torch import Tensor, nn

from tickmark.backbone import Backbone


class Embedder(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.backbone = Backbone(name)

    def forward(self, words: Tensor, mask: Tensor) -> Tensor:
        states = self.backbone(words, mask, torch.zeros_like(mask))
        total = (states * mask[..., None]).sum(dim=1)
        unit: Tensor = total / (total * total).sum(dim=-1, keepdim=True).sqrt()
        return unit
