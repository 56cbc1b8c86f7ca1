"""Loading a pretrained encoder, by name from the Hugging Face hub or from a folder."""

import torch
from transformers import AutoModel, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase

from clinrules.engine import ClinrulesError


def load_pretrained(name: str) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    try:
        return AutoModel.from_pretrained(name, dtype=torch.float32), AutoTokenizer.from_pretrained(
            name
        )
    except (OSError, ValueError) as error:
        raise unavailable(name, error) from error


def unavailable(name: str, error: Exception) -> ClinrulesError:
    return ClinrulesError(
        f'The model "{name}" did not load: {str(error).partition(chr(10))[0]}\n'
        "Check its name and the connection to huggingface.co. Without a connection, run "
        f'"hf download {name} --local-dir FOLDER" on another machine and pass that folder.'
    )
