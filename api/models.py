"""The models that read a case's text. Importing this module imports torch."""

from collections.abc import Mapping
from pathlib import Path

from clinrules.api.settings import Settings
from clinrules.engine import Claim, Pack, Ruling
from clinrules.extractors import acuity, notes
from clinrules.extractors.acuity.complaint import find_complaint
from clinrules.extractors.acuity.model import AcuityModel
from clinrules.extractors.notes.impression import NoteModel
from clinrules.extractors.notes.model import TrainedModel
from clinrules.extractors.notes.network import MANIFEST
from clinrules.extractors.notes.published import PublishedModel
from clinrules.extractors.notes.reader import NoteReader

SHIPPED_NOTE_MODEL = Path(notes.__file__).parent / "weights"
SHIPPED_ACUITY_MODEL = Path(acuity.__file__).parent / "weights"


class Models:
    def __init__(self, settings: Settings, pack: Pack) -> None:
        self._pack = pack
        self.reader = NoteReader(pack, load_note_model(settings.note_model))
        self._estimates = pack.read_by("acuity")
        self._acuity = (
            AcuityModel(settings.acuity_model or SHIPPED_ACUITY_MODEL) if self._estimates else None
        )
        self.versions = self.reader.model.versions | (self._acuity.versions if self._acuity else {})

    def second_opinion(self, texts: Mapping[str, str], ruling: Ruling) -> list[Claim]:
        """Estimate from the facts that stood, so that rules and model see the same patient."""
        if not self._acuity:
            return []
        complaint = find_complaint(texts, ruling, self._pack)
        values = {name: fact.value for name, fact in ruling.facts.items()}
        return [
            each for each in self._acuity.claims(complaint, values) if each.name in self._estimates
        ]


def load_note_model(name: str | None) -> NoteModel:
    """Load the shipped model, a folder from `clinrules train notes`, or a published checkpoint."""
    if name is None:
        return TrainedModel.load(SHIPPED_NOTE_MODEL)
    if (Path(name) / MANIFEST).is_file():
        return TrainedModel.load(Path(name))
    return PublishedModel(name, rest=TrainedModel.load(SHIPPED_NOTE_MODEL))
