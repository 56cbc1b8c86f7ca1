"""The two-branch network, its ensemble, and the folder that holds them."""

from pathlib import Path
from typing import Literal, NamedTuple

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from clinrules.engine import Frozen
from clinrules.extractors.acuity.inputs import Scaling

MANIFEST = "acuity_model.json"
WEIGHTS = "acuity_model.safetensors"
LEVELS = 5
OUTCOMES = ("admitted", "critical")
TEXT_WIDTH, STRUCTURED_WIDTH, FUSED_WIDTH = 128, 128, 256


class Manifest(Frozen):
    format: Literal[1] = 1
    encoder: str
    embedding_width: int
    probe: tuple[float, ...]
    """The start of one phrase's embedding, which shows if the encoder is not the one trained on."""
    members: int
    auxiliary_targets: int
    outcomes: tuple[str, ...]
    """Those that the training data had. No other is reported."""
    scaling: Scaling
    level_weights: tuple[float, ...] = (1.0,) * LEVELS
    """The predicted level is the likeliest after this weighting, which favours rare levels."""


class Prediction(NamedTuple):
    levels: Tensor
    outcomes: Tensor


class Member(nn.Module):
    """A 1-D CNN along the complaint's phrases, an MLP over the structured inputs, fused late."""

    def __init__(self, manifest: Manifest) -> None:
        super().__init__()
        self.project = nn.Linear(manifest.embedding_width, TEXT_WIDTH)
        self.convolve = nn.Conv1d(TEXT_WIDTH, TEXT_WIDTH, kernel_size=3, padding=1)
        self.structured = nn.Sequential(
            nn.Linear(manifest.scaling.width, STRUCTURED_WIDTH),
            nn.GELU(),
            nn.Linear(STRUCTURED_WIDTH, STRUCTURED_WIDTH),
            nn.GELU(),
        )
        self.splits = [LEVELS, len(OUTCOMES), manifest.auxiliary_targets]
        self.fuse = nn.Sequential(
            nn.Dropout(0.15),
            nn.Linear(3 * TEXT_WIDTH + STRUCTURED_WIDTH, FUSED_WIDTH),
            nn.GELU(),
            nn.Dropout(0.15),
            nn.Linear(FUSED_WIDTH, sum(self.splits)),
        )

    def forward(self, phrases: Tensor, used: Tensor, structured: Tensor) -> tuple[Tensor, ...]:
        """`phrases` has one embedding for each true place in `used`, a visits-by-places mask."""
        sequence = phrases.new_zeros(*used.shape, TEXT_WIDTH)
        sequence[used] = nn.functional.gelu(self.project(phrases * 10))
        sequence = sequence.transpose(1, 2)
        sequence = (sequence + nn.functional.gelu(self.convolve(sequence))) * used.unsqueeze(1)
        text = [sequence[..., 0], sequence.amax(dim=-1), sequence.mean(dim=-1)]
        logits: Tensor = self.fuse(torch.cat([*text, self.structured(structured)], dim=-1))
        return tuple(logits.split(self.splits, dim=-1))


class Ensemble(nn.Module):
    def __init__(self, manifest: Manifest) -> None:
        super().__init__()
        self.manifest = manifest
        self.members = nn.ModuleList(Member(manifest) for _ in range(manifest.members))

    @torch.no_grad()
    def forward(self, phrases: Tensor, used: Tensor, structured: Tensor) -> Prediction:
        logits = [member(phrases, used, structured) for member in self.members]
        return Prediction(
            torch.stack([levels.softmax(dim=-1) for levels, _, _ in logits]).mean(dim=0),
            torch.stack([outcomes.sigmoid() for _, outcomes, _ in logits]).mean(dim=0),
        )

    def save(self, folder: Path) -> None:
        save_file(
            {name: each.half().cpu() for name, each in self.state_dict().items()}, folder / WEIGHTS
        )
        (folder / MANIFEST).write_text(self.manifest.model_dump_json() + "\n")

    @classmethod
    def load(cls, folder: Path) -> "Ensemble":
        ensemble = cls(Manifest.model_validate_json((folder / MANIFEST).read_bytes()))
        ensemble.load_state_dict(load_file(folder / WEIGHTS))
        return ensemble.eval()
