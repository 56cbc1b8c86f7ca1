"""Choosing what runs a network."""

import ctypes
import logging
import sys

from clinrules.extractors.inference.graphs import NotConverted, find_graph
from clinrules.extractors.inference.network import Blueprint, Network, Way
from clinrules.extractors.inference.onnx_runtime import OnnxNetwork


def load_network(blueprint: Blueprint, way: Way) -> Network:
    if way == "reference" or _has_cuda():
        return _in_torch(blueprint)
    try:
        return OnnxNetwork(find_graph(blueprint), int8=blueprint.int8)
    except NotConverted as error:
        network = _in_torch(blueprint)  # A damaged model raises its own error here.
        logging.getLogger(__name__).warning(
            "The model in %s runs on the slower reference path, as it could not be converted: %s",
            blueprint.folder,
            error,
        )
        return network


def _in_torch(blueprint: Blueprint) -> Network:
    from clinrules.extractors.inference.torch_runtime import TorchNetwork

    return TorchNetwork(blueprint.build().module)


def _has_cuda() -> bool:
    """Look for the driver first, so that a machine without one never imports torch."""
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()
