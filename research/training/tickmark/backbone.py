"""A pretrained BERT-family encoder that reads word vectors instead of token ids."""

import torch
from torch import Tensor, nn
from transformers import AutoModel

MASKED = -1e4


class Backbone(nn.Module):
    """The word table stays outside, so that several models can share one and it need never be expanded to floats."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.model = AutoModel.from_pretrained(name, dtype=torch.float32)
        self.width: int = self.model.config.hidden_size
        self.words: Tensor = self.model.get_input_embeddings().weight.detach()
        self.model.set_input_embeddings(nn.Identity())
        self.model.pooler = None

    def forward(self, vectors: Tensor, mask: Tensor, second: Tensor) -> Tensor:
        """`second` is 1 on the second text of a pair; RoBERTa has no use for it."""
        types = second.long() * (self.model.config.type_vocab_size - 1)
        bias = (1 - mask[:, None, None, :]) * MASKED
        states: Tensor = self.model(inputs_embeds=vectors, attention_mask=bias, token_type_ids=types).last_hidden_state
        return states
