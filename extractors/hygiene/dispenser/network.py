"""A spatial transformer (Jaderberg 2015) in front of a small DenseNet (Huang 2017)."""

from hashlib import sha256
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load
from torch import Tensor, nn

from clinrules.engine import ClinrulesError
from clinrules.extractors.hygiene.arrays import Array
from clinrules.extractors.hygiene.dispenser.views import CHANNELS

SHIPPED = Path(__file__).parent / "weights"
WEIGHTS_FILE = "dispenser_model.safetensors"
_GROWTH, _LAYERS_PER_BLOCK, _BLOCKS = 12, 3, 3


def _convolution(inputs: int, outputs: int, size: int) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False)
    return nn.Sequential(nn.BatchNorm2d(inputs), nn.ReLU(), convolution)


class SpatialTransformer(nn.Module):
    """Looks at a patch, and warps it by the affine map of its choice. It starts as the identity."""

    def __init__(self) -> None:
        super().__init__()
        change = nn.Linear(32, 6)
        nn.init.zeros_(change.weight)
        nn.init.zeros_(change.bias)
        self.locate = nn.Sequential(
            *(nn.Conv2d(CHANNELS, 16, 4, stride=4), nn.ReLU()),
            *(nn.Conv2d(16, 16, 3, stride=2, padding=1), nn.ReLU()),
            *(nn.Flatten(), nn.Linear(16 * 4 * 4, 32), nn.ReLU(), change),
        )

    def forward(self, patches: Tensor) -> Tensor:
        warp = torch.eye(2, 3) + 0.5 * self.locate(patches).tanh().view(-1, 2, 3)
        grid = nn.functional.affine_grid(warp, list(patches.shape), align_corners=False)
        return nn.functional.grid_sample(patches, grid, align_corners=False)


class _DenseLayer(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.grow = _convolution(inputs, _GROWTH, 3)

    def forward(self, features: Tensor) -> Tensor:
        return torch.cat([features, self.grow(features)], dim=1)


class Network(nn.Module):
    def __init__(self, *, transformer: bool = True) -> None:
        super().__init__()
        self.warp = SpatialTransformer() if transformer else nn.Identity()
        width = 24
        layers: list[nn.Module] = [nn.Conv2d(CHANNELS, width, 4, stride=2, padding=1)]
        for block in range(_BLOCKS):
            if block:
                layers += [_convolution(width, width // 2, 1), nn.AvgPool2d(2)]
                width //= 2
            for _ in range(_LAYERS_PER_BLOCK):
                layers.append(_DenseLayer(width))
                width += _GROWTH
        head = [nn.BatchNorm2d(width), nn.ReLU(), nn.AdaptiveAvgPool2d(1), nn.Flatten()]
        self.classify = nn.Sequential(*layers, *head, nn.Linear(width, 1))

    def forward(self, patches: Tensor) -> Tensor:
        warped = self.warp(patches.float() / 127).contiguous(memory_format=torch.channels_last)
        logits: Tensor = self.classify(warped)
        return logits[:, 0]

    @torch.inference_mode()
    def probabilities(self, patches: Array) -> Array:
        batches = torch.from_numpy(patches).split(128)
        return np.concatenate([self(batch).sigmoid().numpy() for batch in batches])


def load_network(folder: Path = SHIPPED) -> tuple[Network, str]:
    """Return a trained network and the hash of its weights."""
    network, weights = Network(), (folder / WEIGHTS_FILE).read_bytes()
    try:
        network.load_state_dict(load(weights))
    except (SafetensorError, RuntimeError):
        raise ClinrulesError(f"{folder / WEIGHTS_FILE} is not a dispenser model.") from None
    return network.eval(), sha256(weights).hexdigest()
