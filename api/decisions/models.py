"""The models that read a case's text."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from clinrules.api.decisions.once import Once
from clinrules.api.decisions.settings import Settings
from clinrules.engine import Claim, Fact, Pack
from clinrules.engine.deciding.settling import Estimator
from clinrules.extractors import acuity, notes
from clinrules.extractors.acuity.complaint import find_complaint
from clinrules.extractors.acuity.model import AcuityModel
from clinrules.extractors.inference.network import Blueprint, Way
from clinrules.extractors.notes.impression import NoteModel
from clinrules.extractors.notes.manifest import MANIFEST
from clinrules.extractors.notes.model import TrainedModel
from clinrules.extractors.notes.published import PublishedModel
from clinrules.extractors.notes.reader import NoteReader

SHIPPED_NOTE_MODEL = Path(notes.__file__).parent / "weights"
SHIPPED_ACUITY_MODEL = Path(acuity.__file__).parent / "weights"


class Models:
    def __init__(self, settings: Settings) -> None:
        self._notes = load_note_model(settings.note_model, settings.inference)
        folder = settings.acuity_model or SHIPPED_ACUITY_MODEL
        self._acuity = Once(lambda: AcuityModel(folder, settings.inference))
        self.reader = lru_cache(maxsize=16)(lambda pack: NoteReader(pack, self._notes))

    @property
    def blueprints(self) -> list[Blueprint]:
        return [*self._notes.blueprints, *self._acuity().blueprints]

    def versions(self, pack: Pack) -> dict[str, str]:
        return self._notes.versions | (self._acuity().versions if pack.read_by("acuity") else {})

    def estimator(self, texts: Mapping[str, str], pack: Pack) -> Estimator | None:
        """The second opinion starts from the facts that stood, to see the patient as rules do."""
        wanted = pack.read_by("acuity")

        def estimate(facts: Mapping[str, Fact], deciding: set[str]) -> list[Claim]:
            complaint = find_complaint(texts, facts, deciding, pack)
            values = {name: fact.value for name, fact in facts.items()}
            return [
                each for each in self._acuity().claims(complaint, values) if each.name in wanted
            ]

        return estimate if wanted else None


def load_note_model(name: str | None, way: Way) -> NoteModel:
    """Load the shipped model, a folder from `clinrules train notes`, or a published checkpoint."""
    if name is None:
        return TrainedModel.load(SHIPPED_NOTE_MODEL, way)
    if (Path(name) / MANIFEST).is_file():
        return TrainedModel.load(Path(name), way)
    return PublishedModel(name, TrainedModel.load(SHIPPED_NOTE_MODEL, way), way)
