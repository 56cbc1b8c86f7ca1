"""Choosing a note model. Importing this module does not import torch; loading a model does."""

from pathlib import Path

from clinrules.extractors.notes.impression import NoteModel

SHIPPED = Path(__file__).parent / "weights"


def load_note_model(name: str | None = None) -> NoteModel:
    """Load the shipped model, a folder from `clinrules train notes`, or a published checkpoint."""
    from clinrules.extractors.notes.model import TrainedModel
    from clinrules.extractors.notes.network import MANIFEST

    if name is None:
        return TrainedModel.load(SHIPPED)
    if (Path(name) / MANIFEST).is_file():
        return TrainedModel.load(Path(name))

    from clinrules.extractors.notes.published import PublishedModel

    return PublishedModel(name, rest=TrainedModel.load(SHIPPED))
