"""Models' files: finding them by name or in a folder, and the digests that name them."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from pickle import PickleError

from huggingface_hub import try_to_load_from_cache
from safetensors import SafetensorError
from tokenizers import Tokenizer

from clinrules.engine import ClinrulesError

MODEL_SUFFIXES = (".json", ".txt", ".model", ".safetensors", ".bin", ".pt")
# A download that was interrupted lacks one of these.
_NEEDED = (("*.safetensors", "*.bin"), ("tokenizer.json", "vocab.*", "*.model"))


def fetch_folder(name: str, *further_files: str) -> Path:
    """Return the folder with a model's files. Only the first use of a name calls out."""
    if Path(name).is_dir():
        return Path(name)
    try:
        if isinstance(config := try_to_load_from_cache(name, "config.json"), str):
            folder = Path(config).parent
            needed = [*_NEEDED, *([each] for each in further_files)]
            if all(any(any(folder.glob(each)) for each in either) for either in needed):
                return folder
        return _download(name)
    except Exception as error:  # The hub lets through its HTTP client's errors, of no fixed kind.
        raise ClinrulesError(
            f'The model "{name}" did not load: {_first_line(error)}\n'
            "Check its name and the connection to huggingface.co. Without a connection, run "
            f'"clinrules models fetch DIR --encoder {name}" on another machine, copy DIR here, '
            "and set HF_HOME to it."
        ) from error


def _download(name: str) -> Path:
    from huggingface_hub import constants, hf_hub_download, model_info

    # The hub draws its progress bars only on a terminal.
    logging.getLogger(__name__).warning("Downloading %s, for this first use only.", name)
    listing = model_info(name, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT)
    listed = (each.rfilename for each in listing.siblings or ())
    files = [each for each in listed if "/" not in each and each.endswith(MODEL_SUFFIXES)]
    if any(each.endswith(".safetensors") for each in files):
        files = [each for each in files if not each.endswith(".bin")]
    if not files:
        raise ValueError("it has no files of a model")
    # File by file, since `snapshot_download` waits for its own listing without end. The
    # configuration comes last, because a folder that has one is taken to be whole.
    files.sort(key=lambda each: each == "config.json")
    folder, *others = {Path(hf_hub_download(name, each)).parent for each in files}
    if others:
        raise ValueError("it changed during the download; try again")
    return folder


def load_tokenizer(folder: Path) -> Tokenizer:
    """Return a tokenizer that cuts nothing off, and takes "[SEP]" in a note for plain text."""
    if (folder / "tokenizer.json").is_file():
        tokenizer = Tokenizer.from_buffer((folder / "tokenizer.json").read_bytes())
    else:
        from transformers import AutoTokenizer

        tokenizer = AutoTokenizer.from_pretrained(folder).backend_tokenizer
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True
    return tokenizer


@contextmanager
def loading(what: str) -> Iterator[None]:
    """Turn the errors of missing or damaged files into one that names the model."""
    try:
        yield
    except ClinrulesError:
        raise
    except (OSError, ValueError, KeyError, RuntimeError, PickleError, SafetensorError) as error:
        raise ClinrulesError(f"{what} did not load: {_first_line(error)}") from error


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]


def folder_digest(folder: Path, suffixes: tuple[str, ...] = MODEL_SUFFIXES) -> str:
    """Hash the files that can change a model's output."""
    digest = hashlib.sha256()
    for path in sorted(folder.iterdir()):
        if path.suffix in suffixes:
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
