"""From a case to a record: extract, then decide."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from clinrules.api.decisions.case import Case, InvalidCase
from clinrules.api.decisions.field_claims import read_fields
from clinrules.api.decisions.once import Once
from clinrules.api.decisions.readers import reads_text, unfit_readers
from clinrules.api.decisions.recording import record_of
from clinrules.api.decisions.settings import Settings
from clinrules.audit.review.corrections import taken_back
from clinrules.audit.trail.record import Record, now
from clinrules.engine import Claim, ClinrulesError, Engine, Pack, load_pack
from clinrules.engine.deciding.verdict import unusable
from clinrules.extractors.inference.cores import in_parallel

if TYPE_CHECKING:
    from clinrules.api.decisions.models import Models


def load_models(settings: Settings) -> "Models":
    from clinrules.api.decisions.models import Models  # A case with no text never waits for it.

    return Models(settings)


def _without(read: list[Claim], misread: list[str], pack: Pack) -> list[Claim]:
    """A given value would only conflict with a misreading, and the more urgent would stand."""
    denied = {name for name, fact in read if name in misread and fact.value is True}
    gone = {*misread, *(taken_back(dict(read), denied, pack) if denied else ())}
    return [claim for claim in read if claim.name not in gone]


class Assessor:
    def __init__(
        self, settings: Settings, pack: Pack | None = None, models: "Once[Models] | None" = None
    ) -> None:
        self.pack = pack or load_pack(settings.rules)
        for _, cause, hint in unfit_readers(self.pack):
            raise ClinrulesError(f"In the pack {self.pack.header.name}, {cause}. {hint}".strip())
        self.engine, self._reads_text = Engine(self.pack), reads_text(self.pack)
        self.models = models or Once(partial(load_models, settings))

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
        given, texts = read_fields(case, self.pack), case.texts
        versions, estimate = {}, None
        if texts and self._reads_text:
            models = self.models()
            read = models.reader(self.pack).claims(texts, given.claims)
            given.claims += _without(read, case.origin.misread if case.origin else [], self.pack)
            versions, estimate = models.versions(self.pack), models.estimator(texts, self.pack)
        elif texts:
            cause = "The text was not read, since this pack takes its facts from fields alone."
            given.notes += unusable("unread-text", "reading", cause)
        return record_of(
            self.engine,
            given.claims,
            versions,
            notes=given.notes,
            estimate=estimate,
            actor=actor,
            occurred_at=case.triaged_at or now(),
            request=case.as_sent,
            origin=case.origin,
            text_fields=tuple(texts),
            reference=given.reference,
        )
