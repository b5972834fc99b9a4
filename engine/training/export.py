"""Writes the network as one ONNX graph with two parts, and its weights as 8-bit numbers."""

import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from network import MEMORIES, WIDTH, Network, Sizes

# Smaller tensors stay as they are.
LARGE = 10_000
# A word is the sum of many rows, so their rounding evens out. Fewer levels make a smaller download.
FEATURE_LEVELS = 31


class Steps(nn.Module):
    """The engine runs the first part once, and the second for each move of all its beams."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(
        self, features: Tensor, remembered: Tensor, pieces: Tensor, sources: Tensor, state: Tensor
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        network = self.network
        memory = network.read(network.features(features).sum(2))

        # The beams stand where the moves of a lesson do, since attention treats them alike.
        memories = remembered.split(WIDTH, -1)
        x = network.pieces(pieces) + sources @ memories[6]
        before, after = state.split(WIDTH, -1), []
        for layer, (writer, attention) in enumerate(zip(network.writers, network.attentions, strict=True)):
            hidden, cell = advance(writer, x, before[2 * layer], before[2 * layer + 1])
            after += [hidden, cell]
            x, looks = attention(x + hidden, *memories[2 * layer : 2 * layer + 2], None)
        return memory, network.choose(x, memories, None), looks, torch.cat(after, -1)


def advance(lstm: nn.Module, x: Tensor, hidden: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
    """One step of an LSTM as plain products, whose weights the runtime prepares only once."""
    weights = dict(lstm.named_parameters())
    gates = x @ weights["weight_ih_l0"].T + hidden @ weights["weight_hh_l0"].T
    admit, keep, new, show = (gates + (weights["bias_ih_l0"] + weights["bias_hh_l0"])).split(WIDTH, -1)
    cell = keep.sigmoid() * cell + admit.sigmoid() * new.tanh()
    return show.sigmoid() * cell.tanh(), cell


def export(network: Network, sizes: Sizes, path: Path) -> None:
    items, beams = 5, 3
    inputs = {
        "features": torch.ones(1, items, sizes.max_features, dtype=torch.int64),
        "remembered": torch.zeros(1, items, MEMORIES * WIDTH),
        "pieces": torch.zeros(1, beams, dtype=torch.int64),
        "sources": torch.zeros(1, beams, items),
        "state": torch.zeros(1, beams, 4 * WIDTH),
    }
    axes = {"features": {1: "items"}, "remembered": {1: "items"}, "sources": {1: "beams", 2: "items"}}
    traced = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            Steps(network).eval(),
            tuple(inputs.values()),
            traced,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=["memory", "choices", "looks", "next_state"],
            dynamic_axes=axes | {"pieces": {1: "beams"}, "state": {1: "beams"}},
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load_from_string(traced.getvalue())
    for tensor in [own for own in model.graph.initializer if np.prod(own.dims) > LARGE]:
        shrink(model.graph, tensor)
    onnx.save(model, path)


def shrink(graph: onnx.GraphProto, tensor: onnx.TensorProto) -> None:
    """Each row gets a scale of its own. The runtime multiplies them out when it loads the graph."""
    name, values = tensor.name, numpy_helper.to_array(tensor)
    levels = FEATURE_LEVELS if "features" in name else 127
    scales = np.maximum(np.abs(values).max(-1, keepdims=True), 1e-8) / levels
    graph.initializer.remove(tensor)
    graph.initializer.append(numpy_helper.from_array((values / scales).round().astype(np.int8), f"{name}.bytes"))
    graph.initializer.append(numpy_helper.from_array(scales.astype(np.float32), f"{name}.scales"))
    graph.node.insert(0, helper.make_node("Mul", [f"{name}.floats", f"{name}.scales"], [name]))
    graph.node.insert(0, helper.make_node("Cast", [f"{name}.bytes"], [f"{name}.floats"], to=onnx.TensorProto.FLOAT))
