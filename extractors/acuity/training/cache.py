"""Embeddings on disk, keyed by encoder and text, so that a second run starts at once."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from tqdm import tqdm

from clinrules.extractors.acuity.embedding import Embedder

BATCH = 64
PHRASES_PER_FILE = 4096


def embed_all(phrases: Sequence[str], embedder: Embedder, encoder: str, cache: Path) -> Tensor:
    # The probe tells apart two encoders that were saved under one name.
    probe = (embedder.probe * 100).round().astype(int).tolist()
    folder = cache / _key(f"{encoder} {probe}")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    known: dict[str, Tensor] = {}
    for file in folder.glob("*.safetensors"):
        known |= load_file(file)
    new = sorted(
        {phrase for phrase in phrases if _key(phrase) not in known}, key=lambda p: (len(p), p)
    )
    with tqdm(total=len(new), desc="embedding", disable=not new, mininterval=2) as progress:
        for start in range(0, len(new), PHRASES_PER_FILE):
            part = new[start : start + PHRASES_PER_FILE]
            fresh: dict[str, Tensor] = {}
            for at in range(0, len(part), BATCH):
                batch = part[at : at + BATCH]
                vectors = map(torch.tensor, embedder.embed(batch))
                fresh |= dict(zip(map(_key, batch), vectors, strict=True))
                progress.update(len(batch))
            unfinished = folder / f"{_key(part[0])}.part"
            save_file(fresh, unfinished)
            unfinished.replace(unfinished.with_suffix(".safetensors"))
            known |= fresh
    return torch.stack([known[_key(phrase)] for phrase in phrases])


def _key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
