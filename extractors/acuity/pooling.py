"""The sentence encoder: the mean of a phrase's token vectors, at unit length."""

from pathlib import Path

from torch import Tensor, nn

from clinrules.extractors.inference.network import Built
from clinrules.extractors.pretrained import example_tokens, load_encoder


class MeanPooling(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.encoder = load_encoder(folder)

    def forward(self, ids: Tensor, mask: Tensor) -> tuple[Tensor]:
        hidden = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
        return (nn.functional.normalize((hidden * mask.unsqueeze(-1)).sum(dim=1), dim=-1),)


def build(folder: Path) -> Built:
    return Built(MeanPooling(folder), [example_tokens(9, 6), example_tokens(4, 30, 7, 5)])
