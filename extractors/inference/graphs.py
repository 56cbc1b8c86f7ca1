"""Converted networks, kept beside the downloaded models so that each is made once."""

import hashlib
import logging
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from huggingface_hub.constants import HF_ASSETS_CACHE
from platformdirs import user_cache_path

from clinrules.engine import ClinrulesError
from clinrules.extractors.hub import folder_digest
from clinrules.extractors.inference.network import Blueprint

CONVERTER = "clinrules.extractors.inference.conversion"
GRAPH, DIGEST = "network.onnx", "digest.txt"


class NotConverted(ClinrulesError):
    pass


def find_graph(blueprint: Blueprint) -> Path:
    """Return the converted network, making it on first use."""
    # A site may share one Hugging Face cache that its users cannot write to.
    caches = Path(HF_ASSETS_CACHE) / "clinrules", user_cache_path("clinrules")
    name = _name(blueprint)
    for cache in caches:
        if _is_whole(cache / name):
            return cache / name / GRAPH
    for cache in caches:
        try:
            _convert(blueprint, cache / name)
            return cache / name / GRAPH
        except OSError as error:
            cause = f"{cache}: {error.strerror}"
    raise NotConverted(cause)


def _name(blueprint: Blueprint) -> str:
    """Other weights, or a change to the code that defines or converts them, give another name."""
    digest = hashlib.sha256(f"{folder_digest(blueprint.folder)} {blueprint.int8}".encode())
    for module in (blueprint.definition, CONVERTER):
        spec = find_spec(module)
        assert spec and spec.origin
        digest.update(Path(spec.origin).read_bytes())
    return digest.hexdigest()[:32]


def _digest(folder: Path) -> bytes:
    return folder_digest(folder, (".onnx", "")).encode()


def _is_whole(folder: Path) -> bool:
    """A copy damaged by a crash or a transfer could still load, and misread every note."""
    try:
        return (folder / DIGEST).read_bytes() == _digest(folder)
    except OSError:
        return False


def _convert(blueprint: Blueprint, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_suffix(".lock")):
        if _is_whole(target):
            return  # Another process made it while this one waited.
        logging.getLogger(__name__).warning(
            "Preparing the model in %s, for this first use only.", blueprint.folder
        )
        with TemporaryDirectory(dir=target.parent) as scratch:
            made = Path(scratch) / target.name
            made.mkdir()
            command = [sys.executable, "-P", "-m", CONVERTER, *map(str, (*blueprint, made / GRAPH))]
            run = subprocess.run(command, check=False, capture_output=True, text=True)
            if run.returncode:
                raise NotConverted(run.stderr.strip().rpartition("\n")[2] or "it was stopped")
            (made / DIGEST).write_bytes(_digest(made))
            # Weights learnt from patients' notes stay as private as their owner keeps them.
            readers = blueprint.folder.stat().st_mode & 0o055
            for file in made.iterdir():
                file.chmod(0o644)
            made.chmod(0o700 | readers)
            shutil.rmtree(target, ignore_errors=True)
            made.rename(target)
