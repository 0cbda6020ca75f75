"""A pretrained encoder with each token's structure added to its word vector."""

import torch
from torch import Tensor, nn

from tickmark.backbone import Backbone
from tickmark.layout import Layout

# Hiding some of the facts' words keeps a model from learning the training pages by heart.
WORD_DROPOUT = 0.06


class FeatureEncoder(nn.Module):
    offsets: Tensor

    def __init__(self, name: str, words: Tensor, layout: Layout) -> None:
        """`words` is the frozen table that all trained models share; it may come from a relative of this encoder."""
        super().__init__()
        self.backbone = Backbone(name)
        self.width = self.backbone.width
        self.second_text = layout.roles["definition"]
        self.translate = nn.Linear(words.shape[1], self.width, bias=False)
        self.translate.weight.data = torch.linalg.solve(words.T @ words, words.T @ self.backbone.words).T.contiguous()
        # Starting at zero leaves the pretrained encoder as it was.
        self.features = nn.Linear(layout.features * layout.feature_values, self.width, bias=False)
        nn.init.zeros_(self.features.weight)
        self.register_buffer("offsets", torch.arange(layout.feature_values, dtype=torch.int32), persistent=False)

    def forward(self, words: Tensor, mask: Tensor, features: Tensor) -> Tensor:
        one_hot = (features[..., None] == self.offsets).to(words.dtype).flatten(2)
        second = features[..., 0] >= self.second_text
        if self.training:
            words = words * ~(second & (torch.rand_like(mask) < WORD_DROPOUT))[..., None]
        states: Tensor = self.backbone(self.translate(words) + self.features(one_hot), mask, second)
        return states
