"""The published checkpoint's encoder, with the two heads whose labels its card names."""

from pathlib import Path

import torch
from torch import Tensor, nn

from clinrules.extractors.inference.network import Built
from clinrules.extractors.notes.published import HEAD_LABELS, HEADS_FILE
from clinrules.extractors.pretrained import example_tokens, load_encoder


class PublishedNetwork(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        saved = torch.load(folder / HEADS_FILE, map_location="cpu", weights_only=True)
        self.encoder = load_encoder(folder)
        self.heads = nn.ModuleList()
        for key, labels in HEAD_LABELS.items():
            self.heads.append(nn.Linear(self.encoder.config.hidden_size, len(labels.split())))
            self.heads[-1].load_state_dict(saved[key])

    def forward(self, ids: Tensor) -> tuple[Tensor]:
        summary = self.encoder(input_ids=ids).last_hidden_state[:, 0]
        return (torch.cat([head(summary) for head in self.heads], dim=-1).sigmoid(),)


def build(folder: Path) -> Built:
    return Built(PublishedNetwork(folder), [example_tokens(9)[:1], example_tokens(70)[:1]])
