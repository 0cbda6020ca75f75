"""The one training loop: seeded, resumable, on CPU or CUDA."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from tickmark.recipe import Run

Sample = TypeVar("Sample")
Batch = dict[str, Tensor]
Step = Callable[[Batch], tuple[Tensor, dict[str, Tensor]]]
"""Gives the loss, and measures with one value for each question."""

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
WARM_UP = 0.06
GROUP = 3
CHECKPOINTS = 5
SECONDS_BETWEEN_CHECKPOINTS = 600


@dataclass
class Batches(Dataset[Batch], Generic[Sample]):
    """A batch depends on its step and the seed alone, so a resumed run sees what an unbroken one would."""

    run: Run
    draw: Callable[[float, np.random.Generator], list[Sample]]
    """Gives one batch's samples, at this share of the run."""
    length: Callable[[Sample], int]
    collate: Callable[[list[Sample]], Batch]

    def __getitem__(self, step: int) -> Batch:
        """Neighbouring steps share one draw, split by length, so that little time goes on padding."""
        group, place = divmod(step, GROUP)
        random = np.random.default_rng([self.run.seed, group])
        progress = group * GROUP / self.run.steps
        samples = sorted((each for _ in range(GROUP) for each in self.draw(progress, random)), key=self.length)
        start = random.permutation(GROUP)[place] * self.run.batch
        return self.collate(samples[start : start + self.run.batch])


def as_batch(arrays: Mapping[str, NDArray[np.generic]]) -> Batch:
    return {name: torch.from_numpy(np.ascontiguousarray(array)) for name, array in arrays.items()}


def train(model: nn.Module, step: Step, batches: Batches[Sample], dev: list[Batch], checkpoint: Path) -> None:
    """Dev data is only watched: the weights kept are always those of the last step."""
    run = batches.run
    # cuDNN's attention compiles anew for each input length, and nearly every batch has another.
    torch.backends.cuda.enable_cudnn_sdp(False)
    optimizer = _optimizer(model.to(DEVICE), run)
    rates = [group["lr"] for group in optimizer.param_groups]
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=DEVICE)
        model.load_state_dict(saved["model"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["done"]

    steps = range(done, run.steps)
    loader = DataLoader(batches, batch_size=None, sampler=steps, num_workers=2 if DEVICE.type == "cuda" else 0)
    started = saved_at = time.monotonic()
    for at, batch in zip(steps, loader, strict=True):
        torch.manual_seed(run.seed * run.steps + at)
        progress = (at + 0.5) / run.steps
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
        model.train()
        loss, _ = _forward(step, batch)
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()

        milestone = (at + 1) * CHECKPOINTS // run.steps > at * CHECKPOINTS // run.steps
        if milestone or time.monotonic() - saved_at > SECONDS_BETWEEN_CHECKPOINTS:
            _save({"model": model.state_dict(), "optimizer": optimizer.state_dict(), "done": at + 1}, checkpoint)
            saved_at = time.monotonic()
            scores = ", ".join(f"{name} {value:.2%}" for name, value in measure(model, step, dev).items())
            print(f"{checkpoint.stem} {at + 1}/{run.steps}, {saved_at - started:.0f} s: {scores}", flush=True)


@torch.no_grad()
def measure(model: nn.Module, step: Step, batches: Iterable[Batch]) -> dict[str, float]:
    model.eval()
    measures = [_forward(step, batch)[1] for batch in batches]
    return {name: torch.cat([each[name] for each in measures]).mean().item() for name in measures[0]}


def _forward(step: Step, batch: Batch) -> tuple[Tensor, dict[str, Tensor]]:
    with torch.autocast(DEVICE.type, torch.bfloat16, enabled=DEVICE.type == "cuda"):
        return step({name: tensor.to(DEVICE) for name, tensor in batch.items()})


def _optimizer(model: nn.Module, run: Run) -> torch.optim.Optimizer:
    pretrained: list[nn.Parameter] = []
    fresh: list[nn.Parameter] = []
    for name, parameter in model.named_parameters():
        (pretrained if "backbone" in name or "translate" in name else fresh).append(parameter)
    groups = [{"params": pretrained, "lr": run.pretrained_rate}, {"params": fresh, "lr": run.fresh_rate}]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)


def _save(state: dict[str, object], checkpoint: Path) -> None:
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    partial = checkpoint.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(checkpoint)
