"""The models that read a case's text."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from clinrules.api.decisions.settings import Settings
from clinrules.engine import Claim, Engine, Pack
from clinrules.engine.deciding.settling import first_look
from clinrules.extractors import acuity, notes
from clinrules.extractors.acuity.complaint import find_complaint
from clinrules.extractors.acuity.model import AcuityModel
from clinrules.extractors.inference.network import Way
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
        self._acuity = AcuityModel(
            settings.acuity_model or SHIPPED_ACUITY_MODEL, settings.inference
        )
        self.blueprints = [*self._notes.blueprints, *self._acuity.blueprints]
        self.reader = lru_cache(maxsize=2)(lambda pack: NoteReader(pack, self._notes))

    def versions(self, pack: Pack) -> dict[str, str]:
        return self._notes.versions | (self._acuity.versions if pack.read_by("acuity") else {})

    def second_opinion(
        self, texts: Mapping[str, str], claims: list[Claim], engine: Engine
    ) -> list[Claim]:
        """Estimate from the facts that stood, so that rules and model see the same patient."""
        if not (estimates := engine.pack.read_by("acuity")):
            return []
        facts, deciding = first_look(engine, claims)
        complaint = find_complaint(texts, facts, deciding, engine.pack)
        values = {name: fact.value for name, fact in facts.items()}
        return [each for each in self._acuity.claims(complaint, values) if each.name in estimates]


def load_note_model(name: str | None, way: Way) -> NoteModel:
    """Load the shipped model, a folder from `clinrules train notes`, or a published checkpoint."""
    if name is None:
        return TrainedModel.load(SHIPPED_NOTE_MODEL, way)
    if (Path(name) / MANIFEST).is_file():
        return TrainedModel.load(Path(name), way)
    return PublishedModel(name, TrainedModel.load(SHIPPED_NOTE_MODEL, way), way)
