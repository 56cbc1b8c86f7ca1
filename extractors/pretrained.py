"""Loading models: pretrained encoders by name or from a folder, and the digests that name them."""

import hashlib
import logging
from contextlib import suppress
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from transformers import AutoModel, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase
from transformers.utils.logging import set_tqdm_hook

from clinrules.engine import ClinrulesError

Pretrained = tuple[PreTrainedModel, PreTrainedTokenizerBase]

# Downloads keep their progress bars; reading weights from disk is too quick to need one.
set_tqdm_hook(lambda bar, arguments, options: bar(*arguments, **options | {"disable": True}))


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def has_fast_bfloat16() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    capabilities = torch.cpu.get_capabilities()
    return any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16"))


def load_pretrained(name: str) -> Pretrained:
    """Load from the local cache if it has the model, so that only the first use calls out."""
    with suppress(OSError, ValueError):
        return _load(name, local_files_only=True)
    if not Path(name).is_dir():
        # The hub draws its progress bars only on a terminal.
        logging.getLogger(__name__).warning("Downloading %s, for this first use only.", name)
    try:
        return _load(name, local_files_only=False)
    except (OSError, ValueError) as error:
        raise unavailable(name, error) from error


def _load(name: str, *, local_files_only: bool) -> Pretrained:
    return (
        AutoModel.from_pretrained(name, dtype=torch.float32, local_files_only=local_files_only),
        AutoTokenizer.from_pretrained(name, local_files_only=local_files_only),
    )


def fetch_folder(name: str) -> Path:
    """Return the folder with all of a model's files, downloading them on first use."""
    if Path(name).is_dir():
        return Path(name)
    with suppress(OSError):
        return Path(snapshot_download(name, local_files_only=True))
    return Path(snapshot_download(name))


def first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]


def unavailable(name: str, error: Exception) -> ClinrulesError:
    return ClinrulesError(
        f'The model "{name}" did not load: {first_line(error)}\n'
        "Check its name and the connection to huggingface.co. Without a connection, run "
        f'"hf download {name}" on another machine and copy its Hugging Face cache (HF_HOME) here.'
    )


def folder_digest(folder: Path) -> str:
    """Hash the files that can change a model's output."""
    digest = hashlib.sha256()
    for path in sorted(folder.iterdir()):
        if path.suffix in (".json", ".txt", ".safetensors", ".bin", ".pt"):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
