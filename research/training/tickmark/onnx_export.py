"""Turns a PyTorch module into an ONNX graph, with large weights stored as 8-bit integers."""

import io

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from torch import Tensor, nn

from tickmark.backbone import Backbone

OPSET = 20
# Smaller weights stay in floating point: they would save little and cost accuracy.
SMALLEST_QUANTIZED = 50_000


def to_onnx(module: nn.Module, inputs: dict[str, tuple[Tensor, list[str]]], outputs: list[str]) -> onnx.ModelProto:
    """Each input comes with an example, and with names for its leading axes, which may then have any size."""
    for part in module.modules():
        if isinstance(part, Backbone):
            # Fused attention exports with checks for fully masked rows, which only cost time here.
            part.model.set_attn_implementation("eager")
    file = io.BytesIO()
    torch.onnx.export(
        module.eval(),
        tuple(example for example, _ in inputs.values()),
        file,  # type: ignore[arg-type]
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes={name: dict(enumerate(axes)) for name, (_, axes) in inputs.items()},
        opset_version=OPSET,
        dynamo=False,
    )
    return onnx.load_from_string(file.getvalue())


def quantize(weights: NDArray[np.float32], axis: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Symmetric, with one scale for each run along the axis."""
    scales = np.maximum(np.abs(weights).max(axis=axis, keepdims=True), 1e-12) / 127
    return np.round(weights / scales).astype(np.int8), scales.astype(np.float32)


def store_as_integers(model: onnx.ModelProto) -> None:
    """The runtime expands the weights once, as it loads, so every provider computes in floating point."""
    graph = model.graph
    multiplied = {node.input[1] for node in graph.node if node.op_type == "MatMul"}
    nodes = []
    for initializer in list(graph.initializer):
        weights, name = numpy_helper.to_array(initializer), initializer.name
        if weights.size < SMALLEST_QUANTIZED:
            continue
        # One scale for each output unit, which MatMul keeps in columns and the other operators in rows.
        units = weights.ndim - (1 if name in multiplied else 2)
        integers, scales = quantize(weights, axis=0 if name in multiplied else -1)
        parts = [f"{name}.integers", f"{name}.scales"]
        graph.initializer.remove(initializer)
        graph.initializer.append(numpy_helper.from_array(integers, parts[0]))
        graph.initializer.append(numpy_helper.from_array(scales.flatten(), parts[1]))
        nodes.append(helper.make_node("DequantizeLinear", parts, [name], axis=units))
    prepend(graph, nodes)


def prepend(graph: onnx.GraphProto, nodes: list[onnx.NodeProto]) -> None:
    ordered = [*nodes, *graph.node]
    del graph.node[:]
    graph.node.extend(ordered)
