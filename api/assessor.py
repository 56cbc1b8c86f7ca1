"""From a case to a record: extract, then decide."""

import threading
from importlib.metadata import version
from typing import TYPE_CHECKING

from clinrules.api.case import Case
from clinrules.api.given import read_given
from clinrules.api.settings import Settings
from clinrules.audit.record import Record, Versions, now
from clinrules.engine import ClinrulesError, Engine, Pack, load_pack, settle
from clinrules.engine.faults import suggestion

if TYPE_CHECKING:
    from clinrules.api.models import Models

SOFTWARE_VERSION = version("clinrules")
READERS = {
    "acuity": "number",
    "arrival": "choice",
    "case": "yes/no",
    "findings": "yes/no",
    "numbers": "number or choice",
    "pain": "number",
    "resources": "yes/no",
}


class Assessor:
    def __init__(self, settings: Settings) -> None:
        self.pack = load_pack(settings.rules)
        _check_fit_for_triage(self.pack)
        self._engine = Engine(self.pack)
        self._settings = settings
        self._models: Models | None = None
        self._loading = threading.Lock()

    def models(self) -> "Models":
        """Load the models on first need, so that a case with no text never imports torch."""
        with self._loading:
            from clinrules.api.models import Models

            self._models = self._models or Models(self._settings, self.pack)
            return self._models

    def assess(self, case: Case, actor: str) -> Record:
        given = read_given(case, self.pack)
        claims, versions = given.claims, {}
        if texts := case.texts:
            models = self.models()
            claims, versions = claims + models.reader.claims(texts, claims), models.versions
            claims += models.second_opinion(texts, settle(self._engine, claims))
        ruling = settle(self._engine, claims, given.problems)
        verdict = ruling.verdict
        if case.unused_keys:
            unused = f"Not used: {', '.join(case.unused_keys)}."
            verdict = verdict.model_copy(update={"warnings": (*verdict.warnings, unused)})
        return Record(
            actor=actor,
            occurred_at=case.triaged_at or now(),
            request=case.as_sent,
            text_fields=tuple(texts),
            facts=ruling.facts,
            verdict=verdict,
            versions=Versions(rules=self.pack.digest, models=versions, software=SOFTWARE_VERSION),
        )


def _check_fit_for_triage(pack: Pack) -> None:
    if not all(isinstance(outcome.value, int) for outcome in pack.header.outcomes):
        raise ClinrulesError(f"The pack {pack.header.name} cannot triage: it gives no levels.")
    for name, spec in pack.facts.items():
        if spec.reader and spec.type not in READERS.get(spec.reader, ""):
            hint = "" if spec.reader in READERS else suggestion(spec.reader, READERS)
            raise ClinrulesError(
                f'No reader "{spec.reader}" supplies a {spec.type} fact such as {name}{hint}'
            )
