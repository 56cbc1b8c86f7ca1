"""The two-branch network, its ensemble, and the folder that holds them."""

from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from clinrules.extractors.acuity.complaint import MAX_PHRASES, NO_PHRASE
from clinrules.extractors.acuity.manifest import LEVELS, MANIFEST, Manifest
from clinrules.extractors.inference.network import Built

WEIGHTS = "acuity_model.safetensors"
TEXT_WIDTH, STRUCTURED_WIDTH, FUSED_WIDTH = 128, 128, 256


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
        self.splits = [LEVELS, manifest.outcome_targets, manifest.auxiliary_targets]
        self.fuse = nn.Sequential(
            nn.Dropout(0.15),
            nn.Linear(3 * TEXT_WIDTH + STRUCTURED_WIDTH, FUSED_WIDTH),
            nn.GELU(),
            nn.Dropout(0.15),
            nn.Linear(FUSED_WIDTH, sum(self.splits)),
        )

    def forward(self, phrases: Tensor, places: Tensor, structured: Tensor) -> tuple[Tensor, ...]:
        """`places` has five for each visit: a row of `phrases`, or `NO_PHRASE`."""
        used = places != NO_PHRASE
        projected = nn.functional.gelu(self.project(phrases * 10))
        padded = nn.functional.pad(projected, (0, 0, 0, 1))  # `NO_PHRASE` picks this last row.
        sequence = padded[places].transpose(1, 2)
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
    def forward(self, phrases: Tensor, places: Tensor, structured: Tensor) -> Prediction:
        logits = [member(phrases, places, structured) for member in self.members]
        return Prediction(
            torch.stack([levels.softmax(dim=-1) for levels, _, _ in logits]).mean(dim=0),
            torch.stack([outcomes.sigmoid() for _, outcomes, _ in logits]).mean(dim=0),
        )

    def save(self, folder: Path) -> None:
        save_file(
            {name: each.half().cpu() for name, each in self.state_dict().items()}, folder / WEIGHTS
        )
        (folder / MANIFEST).write_text(self.manifest.model_dump_json() + "\n")


def build(folder: Path) -> Built:
    ensemble = Ensemble(manifest := Manifest.read(folder))
    ensemble.load_state_dict(load_file(folder / WEIGHTS))
    chance = torch.Generator().manual_seed(0)
    examples = [
        (
            torch.randn(phrases, manifest.embedding_width, generator=chance) / 30,
            torch.randint(NO_PHRASE, phrases, (visits, MAX_PHRASES), generator=chance),
            torch.rand(visits, manifest.scaling.width, generator=chance) / 10,
        )
        for phrases, visits in ((2, 7), (4, 12))
    ]
    return Built(ensemble, examples)
