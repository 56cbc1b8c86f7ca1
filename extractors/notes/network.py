"""The encoder and its heads, and the folder that holds them."""

from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, PreTrainedModel

from clinrules.extractors.inference.network import Built
from clinrules.extractors.notes.manifest import MANIFEST, Manifest
from clinrules.extractors.notes.marked import STATUSES
from clinrules.extractors.notes.vocabulary import Vocabulary
from clinrules.extractors.pretrained import example_tokens

WEIGHTS = "note_model.safetensors"
COUNT_CLASSES = 3  # none, one, and two or more resources


class Scores(NamedTuple):
    """Logits. The first two are for each token, the rest for each window."""

    labels: Tensor
    statuses: Tensor
    resources: Tensor
    resource_count: Tensor
    pain: Tensor


class Heads(nn.Module):
    def __init__(self, width: int, vocabulary: Vocabulary) -> None:
        super().__init__()
        labels = len(vocabulary.labels)
        self.labels = nn.Linear(width, labels)
        nn.init.constant_(self.labels.bias, -6.0)  # Nearly every token shows nothing.
        # One status for all labels, so that it also serves a finding that a site adds by phrase.
        self.statuses = nn.Linear(width, len(STATUSES))
        self.attention = nn.Linear(width, 1)
        self.splits = [len(vocabulary.resources), COUNT_CLASSES, 1]
        self.summary = nn.Sequential(
            nn.Dropout(0.1),
            nn.Linear(2 * width + labels, 256),
            nn.GELU(),
            nn.Dropout(0.1),
            nn.Linear(256, sum(self.splits)),
        )

    def forward(self, hidden: Tensor, mask: Tensor) -> Scores:
        labels, statuses = self.labels(hidden), self.statuses(hidden)
        real = mask.unsqueeze(-1).float()
        weights = self.attention(hidden).masked_fill(real == 0, -torch.inf).softmax(dim=1)
        attended = (hidden * weights).sum(dim=1)
        mean = (hidden * real).sum(dim=1) / real.sum(dim=1)
        # Resources follow from the findings, so the summary sees those that are present.
        present = (labels.sigmoid() * statuses.softmax(dim=-1)[..., :1] * real).amax(dim=1)
        summary = self.summary(torch.cat([attended, mean, 4 * present.detach()], dim=-1))
        resources, count, pain = summary.split(self.splits, dim=-1)
        return Scores(labels, statuses, resources, count, pain.squeeze(-1))


class NoteNetwork(nn.Module):
    def __init__(self, encoder: PreTrainedModel, manifest: Manifest) -> None:
        super().__init__()
        self.encoder = encoder
        self.manifest = manifest
        self.heads = Heads(encoder.config.hidden_size, manifest.vocabulary)

    def forward(self, ids: Tensor, mask: Tensor | None = None) -> Scores:
        hidden = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
        mask = torch.ones_like(ids) if mask is None else mask
        with torch.autocast(hidden.device.type, enabled=False):
            scores: Scores = self.heads(hidden.float(), mask)
        return scores

    def save(self, folder: Path) -> None:
        self.encoder.config.save_pretrained(folder)
        halves = {name: each.half().cpu().contiguous() for name, each in self.state_dict().items()}
        save_file(halves, folder / WEIGHTS)
        (folder / MANIFEST).write_text(self.manifest.model_dump_json(indent=1) + "\n")


def build(folder: Path) -> Built:
    config = AutoConfig.from_pretrained(folder)
    encoder = AutoModel.from_config(config, dtype=torch.float32, attn_implementation="eager")
    network = NoteNetwork(encoder, Manifest.read(folder))
    network.load_state_dict(load_file(folder / WEIGHTS))
    return Built(network, [example_tokens(9)[:1], example_tokens(70)[:1]])
