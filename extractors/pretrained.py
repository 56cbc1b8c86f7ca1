"""Pretrained encoders in torch, and the hardware that they train on."""

from pathlib import Path

import torch
from transformers import AutoModel, PreTrainedModel
from transformers.utils.logging import set_tqdm_hook

# Reading weights from disk is too quick to need a progress bar.
set_tqdm_hook(lambda bar, arguments, options: bar(*arguments, **options | {"disable": True}))


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def has_fast_bfloat16() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    capabilities = torch.cpu.get_capabilities()
    return any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16"))


def load_encoder(folder: Path) -> PreTrainedModel:
    # Plain attention converts to a smaller graph, and on a processor it also trains faster.
    encoder: PreTrainedModel = AutoModel.from_pretrained(
        folder, dtype=torch.float32, attn_implementation="eager"
    )
    return encoder


def example_tokens(*lengths: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Return ids and a mask for texts of these lengths, as examples for a conversion."""
    mask = torch.arange(max(lengths)) < torch.tensor(lengths).unsqueeze(1)
    ids = torch.randint(200, 2000, mask.shape, generator=torch.Generator().manual_seed(0))
    return ids, mask.long()
