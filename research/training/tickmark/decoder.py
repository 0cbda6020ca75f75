"""The paper's program decoder: an LSTM with attention over the input, over its own history, and for reasoning."""

import torch
from torch import Tensor, nn

from tickmark.backbone import MASKED
from tickmark.layout import Layout

WIDTH = 256


class Attention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query = nn.Linear(WIDTH, WIDTH)

    def forward(self, states: Tensor, values: Tensor, bias: Tensor) -> Tensor:
        scores = self.query(states) @ values.transpose(1, 2) / WIDTH**0.5 + bias
        attended: Tensor = scores.softmax(dim=-1) @ values
        return attended


class Decoder(nn.Module):
    """Scores every choice after each prefix of `chosen`. The choices are the symbols, then two pointers a token."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.layout = layout
        self.symbols = nn.Parameter(torch.randn(layout.symbols, WIDTH) * 0.5)
        self.magnitude = nn.Parameter(torch.randn(WIDTH) * 0.5)
        self.opening = nn.Linear(WIDTH, WIDTH)
        self.lstm = nn.LSTM(WIDTH, WIDTH, batch_first=True)
        self.over_input, self.over_history, self.for_reasoning = Attention(), Attention(), Attention()
        self.context = nn.Sequential(nn.Linear(3 * WIDTH, WIDTH), nn.GELU(), nn.LayerNorm(WIDTH), nn.Dropout(0.1))
        self.plain, self.reasoned, self.step = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.reuse = nn.Linear(WIDTH, 1)

    def forward(self, memory: Tensor, roles: Tensor, chosen: Tensor) -> Tensor:
        """`memory` and `roles` may hold one input for all rows of `chosen`."""
        pointers = torch.stack([memory, memory + self.magnitude], dim=2).flatten(1, 2)
        options = torch.cat([self.symbols.expand(memory.shape[0], -1, -1), pointers], dim=1)
        taken = (chosen[..., None] == torch.arange(options.shape[1], device=chosen.device)).to(memory.dtype)
        with torch.autocast(memory.device.type, enabled=False):
            states, _ = self.lstm((taken @ options + self.opening(memory[:, :1])).float())

        time = torch.arange(chosen.shape[1], device=chosen.device)
        past = (time[None, :] <= time[:, None]).to(memory.dtype)
        padding = (roles == 0)[:, None, :] * MASKED
        attended = [self.over_input(states, memory, padding), self.over_history(states, states, (1 - past) * MASKED)]
        context = self.context(torch.cat([*attended, states], dim=-1))

        # The paper's (W [H; H * reasoning]) . context, regrouped so that H is multiplied only once.
        query = self.plain(context) + self.reasoned(context) * self.for_reasoning(states, memory, padding)
        scores = query @ options.transpose(1, 2) + self._step_memory(context, states, options.shape[1])
        used = (past @ taken).clamp(max=1)
        logits: Tensor = scores / WIDTH**0.5 + used * self.reuse(context) + self._impossible(roles)
        return logits.float().log_softmax(dim=-1)

    def _step_memory(self, context: Tensor, states: Tensor, options: int) -> Tensor:
        """A reference to an earlier step is also scored against the state in which that step was finished."""
        layout = self.layout
        steps = torch.arange(layout.symbols - layout.first_step, device=states.device)
        time = torch.arange(states.shape[1], device=states.device)
        ends = (steps + 1) * layout.choices_a_step
        finished = (ends[:, None] == time[None, :]).to(states.dtype) @ states
        scores = (self.step(context) @ finished.transpose(1, 2)) * (ends[None, :] <= time[:, None])
        places = torch.arange(options, device=states.device)
        spread: Tensor = scores @ (steps[:, None] + layout.first_step == places[None, :]).to(scores.dtype)
        return spread

    def _impossible(self, roles: Tensor) -> Tensor:
        named = self.layout.roles
        operand = (roles >= named["row"]) | (roles == named["questionNumber"])
        pointers = torch.stack([operand.float(), (roles == named["signedFigure"]).float()], dim=2).flatten(1)
        return nn.functional.pad((1 - pointers) * MASKED, (self.layout.symbols, 0))[:, None, :]
