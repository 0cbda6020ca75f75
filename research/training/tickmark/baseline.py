"""Writes the benchmark's baseline: `python -m tickmark.baseline ../bench/bertBase.onnx`.

It is a BERT-base cross-encoder whose weights are constants that the runtime fills in as it loads. It takes as long to
run as a trained one, and is small enough to commit.
"""

import sys

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from transformers import BertConfig, BertModel

from tickmark.onnx_export import prepend, to_onnx


class Baseline(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.model = BertModel(BertConfig(attn_implementation="eager"))

    def forward(self, ids: Tensor) -> Tensor:
        pooled: Tensor = self.model(ids, torch.zeros_like(ids, dtype=torch.float)[:, None, None, :]).pooler_output
        return pooled


def main(path: str) -> None:
    model = to_onnx(Baseline(), {"ids": (torch.ones(2, 9, dtype=torch.int32), ["texts", "tokens"])}, ["pooled"])
    graph = model.graph
    weights = [each for each in graph.initializer if each.data_type == onnx.TensorProto.FLOAT]
    nodes = []
    for number, weight in enumerate(weights, start=1):
        # Equal weights would be merged, and then stay in the processor's cache.
        value = numpy_helper.from_array(np.array([number * 1e-5], np.float32))
        nodes.append(helper.make_node("ConstantOfShape", [f"{weight.name}.shape"], [weight.name], value=value))
        graph.initializer.append(numpy_helper.from_array(np.array(weight.dims, np.int64), f"{weight.name}.shape"))
        graph.initializer.remove(weight)
    prepend(graph, nodes)
    onnx.save(model, path)


if __name__ == "__main__":
    main(sys.argv[1])
