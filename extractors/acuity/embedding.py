"""Mean-pooled sentence embeddings of complaints."""

from collections.abc import Sequence

import torch
from torch import Tensor

from clinrules.extractors.pretrained import best_device, load_pretrained

MAX_PHRASE_TOKENS = 64


class Embedder:
    def __init__(self, name: str, precision: torch.dtype = torch.float32) -> None:
        encoder, self._tokenizer = load_pretrained(name)
        self._encoder = torch.nn.Module.to(encoder, best_device(), precision).eval()
        self.width: int = encoder.config.hidden_size

    @torch.no_grad()
    def embed(self, phrases: Sequence[str]) -> Tensor:
        """Return a unit vector for each phrase."""
        # Changing a shared tokenizer's padding is not safe across threads, so pad afterwards.
        rows = self._tokenizer([each.lower() for each in phrases], split_special_tokens=True)
        cut = [ids[:-1][: MAX_PHRASE_TOKENS - 1] + ids[-1:] for ids in rows["input_ids"]]
        batch = self._tokenizer.pad({"input_ids": cut}, return_tensors="pt").to(best_device())
        hidden = self._encoder(**batch).last_hidden_state.float()
        total = (hidden * batch["attention_mask"].unsqueeze(-1)).sum(dim=1)
        return torch.nn.functional.normalize(total, dim=-1).cpu()
