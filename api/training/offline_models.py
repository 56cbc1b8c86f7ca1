"""Gathering every model into one folder, which serves as `HF_HOME` where there is no network."""

import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

from huggingface_hub.constants import HF_HUB_CACHE

from clinrules.api.decisions.models import SHIPPED_ACUITY_MODEL, SHIPPED_NOTE_MODEL, Models
from clinrules.api.decisions.settings import Settings
from clinrules.extractors.acuity.manifest import Manifest as AcuityManifest
from clinrules.extractors.hub import fetch_folder
from clinrules.extractors.inference.graphs import find_graph
from clinrules.extractors.notes.manifest import Manifest as NoteManifest


def gather(settings: Settings, encoders: Iterable[str], target: Path) -> Iterator[str]:
    """Copy what serving, evaluation and training need, and yield each downloaded model's name."""
    target.mkdir(parents=True, exist_ok=True)
    blueprints = Models(settings).blueprints
    for blueprint in blueprints:
        graph = find_graph(blueprint).parent
        _copy(graph, target / "assets" / "clinrules" / graph.name)
    shipped = NoteManifest.read(SHIPPED_NOTE_MODEL), AcuityManifest.read(SHIPPED_ACUITY_MODEL)
    folders = [fetch_folder(name) for name in (*(each.encoder for each in shipped), *encoders)]
    for folder in dict.fromkeys([*folders, *(each.folder for each in blueprints)]):
        if folder.is_relative_to(HF_HUB_CACHE):
            model = folder.relative_to(HF_HUB_CACHE).parts[0]
            for part in (folder, Path(HF_HUB_CACHE, model, "refs")):
                _copy(part, target / "hub" / part.relative_to(HF_HUB_CACHE))
            yield model.removeprefix("models--").replace("--", "/")


def _copy(source: Path, target: Path) -> None:
    """Links become plain files, which survive any archive or transfer."""
    if source.is_dir() and source.resolve() != target.resolve():
        shutil.copytree(source, target, dirs_exist_ok=True)
