"""The sentence encoder: the mean of a phrase's token vectors, at unit length."""

from pathlib import Path

import torch
from torch import Tensor, nn

from clinrules.extractors.inference.network import Built
from clinrules.extractors.pretrained import example_tokens, load_encoder


class MeanPooling(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.encoder = load_encoder(folder)

    def forward(self, ids: Tensor, mask: Tensor) -> tuple[Tensor]:
        if torch.onnx.is_in_onnx_export() and self.encoder.config.model_type == "mpnet":
            total = self._end_to_end(ids, mask)
        else:
            hidden = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
            total = (hidden * mask.unsqueeze(-1)).sum(dim=1)
        return (nn.functional.normalize(total, dim=-1),)

    def _end_to_end(self, ids: Tensor, mask: Tensor) -> Tensor:
        """Give the same sums with no padding: the phrases form one row, and each sees itself."""
        phrase, place = mask.nonzero().unbind(dim=1)
        apart = (phrase.unsqueeze(0) != phrase.unsqueeze(1)) * torch.finfo(torch.float32).min
        hidden: Tensor = self.encoder(
            input_ids=ids[phrase, place].unsqueeze(0),
            position_ids=place.unsqueeze(0) + self.encoder.config.pad_token_id + 1,
            attention_mask=apart[None, None],
        ).last_hidden_state[0]
        return (torch.arange(ids.shape[0]).unsqueeze(1) == phrase).float() @ hidden


def build(folder: Path) -> Built:
    return Built(MeanPooling(folder), [example_tokens(9, 6), example_tokens(4, 30, 7, 5)])
