"""The reference path: a network as it was trained, in 32-bit floats, on CUDA where there is one."""

import torch

from clinrules.extractors.inference.network import Array
from clinrules.extractors.pretrained import best_device


class TorchNetwork:
    def __init__(self, module: torch.nn.Module) -> None:
        self._device = best_device()
        self._module = module.to(self._device).eval()
        self.runtime = f"torch {self._device.type} fp32"

    @torch.inference_mode()
    def __call__(self, *inputs: Array) -> list[Array]:
        outputs = self._module(*(torch.from_numpy(each).to(self._device) for each in inputs))
        return [each.cpu().numpy() for each in outputs]
