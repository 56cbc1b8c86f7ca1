"""From a case to a record: extract, then decide."""

import threading
from importlib.metadata import version

from clinrules.api.case import Case
from clinrules.api.given import read_given
from clinrules.api.settings import Settings
from clinrules.audit.record import Record, Versions, now
from clinrules.engine import ClinrulesError, Engine, load_pack, settle
from clinrules.extractors.notes.choice import load_note_model
from clinrules.extractors.notes.impression import NoteModel
from clinrules.extractors.notes.reader import NoteReader

SOFTWARE_VERSION = version("clinrules")


class Assessor:
    def __init__(self, settings: Settings) -> None:
        self.pack = load_pack(settings.rules)
        if not all(isinstance(outcome.value, int) for outcome in self.pack.header.outcomes):
            raise ClinrulesError(f"{settings.rules} cannot triage: its outcomes are not levels.")
        self._engine = Engine(self.pack)
        self._reader = NoteReader(self.pack)
        self._model_name = settings.note_model
        self._model: NoteModel | None = None
        self._loading = threading.Lock()

    def note_model(self) -> NoteModel:
        """Load the model on first need, so that a case with no text never imports torch."""
        with self._loading:
            self._model = self._model or load_note_model(self._model_name)
            return self._model

    def assess(self, case: Case, actor: str) -> Record:
        given = read_given(case, self.pack)
        claims, models = given.claims, {}
        if texts := case.texts:
            model = self.note_model()
            claims, models = claims + self._reader.claims(texts, model, claims), model.versions
        ruling = settle(self._engine, claims, given.problems)
        return Record(
            actor=actor,
            occurred_at=case.triaged_at or now(),
            request=case.as_sent,
            text_fields=tuple(texts),
            facts=ruling.facts,
            verdict=ruling.verdict,
            versions=Versions(rules=self.pack.digest, models=models, software=SOFTWARE_VERSION),
        )
