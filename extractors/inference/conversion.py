"""Converting a network for ONNX Runtime. It runs as a process, which gives its memory back."""

import sys
from io import BytesIO
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

from clinrules.extractors.inference.network import Blueprint, Built
from clinrules.extractors.inference.onnx_runtime import OnnxNetwork

# The largest error allowed in an output, as a share of its length.
TOLERANCE, INT8_TOLERANCE = 1e-3, 0.1
# Each block of weights, and of one token's activations, has a scale of its own. One scale for a
# whole matrix is a little faster, but MPNet's few huge activations then drown the rest.
INT8_BLOCK = 128


@torch.no_grad()
def convert(blueprint: Blueprint, graph: Path) -> None:
    built = blueprint.build()
    model = _traced(built)
    if blueprint.int8:
        quantizer = MatMulNBitsQuantizer(
            model, bits=8, block_size=INT8_BLOCK, is_symmetric=True, accuracy_level=4
        )
        quantizer.process()
        model = quantizer.model.model
    # Weights in a file of their own are mapped into memory, and shared between processes.
    onnx.save(model, graph, save_as_external_data=True, location="weights")
    _check(OnnxNetwork(graph, int8=blueprint.int8), built, blueprint.int8)


def _traced(built: Built) -> onnx.ModelProto:
    first = built.examples[0]
    varying = {
        f"input_{place}": {
            axis: f"input_{place}_axis_{axis}"
            for axis, size in enumerate(tensor.shape)
            if any(example[place].shape[axis] != size for example in built.examples)
        }
        for place, tensor in enumerate(first)
    }
    traced = BytesIO()
    torch.onnx.export(
        built.module.eval(),
        first,
        traced,  # type: ignore[arg-type]
        input_names=list(varying),
        dynamic_axes=varying,
        opset_version=20,
        dynamo=False,
    )
    return onnx.load_from_string(traced.getvalue())


def _check(network: OnnxNetwork, built: Built, int8: bool) -> None:
    """A trace can fix a size or a branch without saying so; the other examples show it."""
    for example in built.examples:
        outputs = network(*(each.numpy() for each in example))
        for output, tensor in zip(outputs, built.module(*example), strict=True):
            error = np.linalg.norm(output - tensor.numpy()) / np.linalg.norm(tensor.numpy())
            if not error <= (INT8_TOLERANCE if int8 else TOLERANCE):
                raise ValueError(f"its output differs from the original's by {error:.1%}")


if __name__ == "__main__":
    definition, folder, int8, target = sys.argv[1:]
    convert(Blueprint(definition, Path(folder), int8 == "True"), Path(target))
