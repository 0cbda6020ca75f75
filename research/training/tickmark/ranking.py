"""What both rankers are trained and measured by."""

import torch
from torch import Tensor, nn

from tickmark.backbone import MASKED
from tickmark.loop import Batch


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
