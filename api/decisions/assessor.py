"""From a case to a record: extract, then decide."""

import threading
from collections.abc import Sequence
from importlib.metadata import version
from typing import TYPE_CHECKING

from clinrules.api.decisions.case import Case, InvalidCase
from clinrules.api.decisions.field_claims import read_fields
from clinrules.api.decisions.settings import Settings
from clinrules.audit.trail.record import Record, Versions, now
from clinrules.engine import ClinrulesError, Engine, Pack, load_pack, settle, suggestion
from clinrules.extractors.inference.cores import in_parallel

if TYPE_CHECKING:
    from clinrules.api.decisions.models import Models

SOFTWARE_VERSION = version("clinrules")
READERS = {
    "acuity": "number",
    "arrival": "choice",
    "case": "yes/no",
    "findings": "yes/no",
    "numbers": "number or choice",
    "pain": "number",
    "resources": "yes/no",
    "story": "yes/no or number",
}


class _LoadedOnce:
    """Loads the models on first need, so that a case with no text never waits for them."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._models: Models | None = None
        self._loading = threading.Lock()

    def __call__(self) -> "Models":
        with self._loading:
            from clinrules.api.decisions.models import Models

            self._models = self._models or Models(self._settings)
            return self._models


class Assessor:
    def __init__(self, settings: Settings, pack: Pack | None = None) -> None:
        self.pack = pack or load_pack(settings.rules)
        check_fit_for_triage(self.pack)
        self.engine = Engine(self.pack)
        self.models = _LoadedOnce(settings)
        self._settings = settings

    def under(self, pack: Pack) -> "Assessor":
        """Return an assessor with another pack and the same models."""
        other = Assessor(self._settings, pack)
        other.models = self.models
        return other

    def assess_many(self, asked: Sequence[tuple[Case, str]]) -> list[Record | InvalidCase]:
        """Assess each case for its actor. An invalid case gives its error and stops no other."""

        def attempt(case_and_actor: tuple[Case, str]) -> Record | InvalidCase:
            try:
                return self.assess(*case_and_actor)
            except InvalidCase as error:
                return error

        # Only the models run outside Python's lock, so only cases with text gain from threads.
        if any(case.texts for case, _ in asked):
            return in_parallel(attempt, asked)
        return list(map(attempt, asked))

    def assess(self, case: Case, actor: str) -> Record:
        given = read_fields(case, self.pack)
        claims, versions = given.claims, {}
        if texts := case.texts:
            models = self.models()
            claims = claims + models.reader(self.pack).claims(texts, claims)
            claims += models.second_opinion(texts, claims, self.engine)
            versions = models.versions(self.pack)
        ruling = settle(self.engine, claims, given.problems)
        warnings = (*ruling.verdict.warnings, *given.warnings)
        verdict = ruling.verdict.model_copy(update={"warnings": warnings})
        return Record(
            actor=actor,
            occurred_at=case.triaged_at or now(),
            request=case.as_sent,
            text_fields=tuple(texts),
            facts=ruling.facts,
            verdict=verdict,
            versions=Versions(rules=self.pack.digest, models=versions, software=SOFTWARE_VERSION),
        )


def check_fit_for_triage(pack: Pack) -> None:
    if not pack.is_numbered:
        raise ClinrulesError(f"The pack {pack.header.name} cannot triage: it gives no levels.")
    for name, spec in pack.facts.items():
        if spec.reader and spec.type not in READERS.get(spec.reader, ""):
            hint = "" if spec.reader in READERS else suggestion(spec.reader, READERS)
            raise ClinrulesError(
                f'No reader "{spec.reader}" supplies a {spec.type} fact such as {name}{hint}'
            )
