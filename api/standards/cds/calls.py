"""What a CDS client sends: a hook's call, and feedback on a card."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from fastapi import HTTPException
from pydantic import AwareDatetime, ConfigDict, Field, model_validator

from clinrules.api.standards.codes import OVERRIDE_REASONS
from clinrules.audit.trail.addenda import MAX_COMMENT_LENGTH, Override
from clinrules.audit.trail.record import Origin, Record
from clinrules.engine import Frozen, Pack

if TYPE_CHECKING:
    from clinrules.api.standards.fhir.input import FhirCase

MAX_FEEDBACK_ITEMS = 100
Hook = Literal["patient-view", "encounter-start"]
Name = Annotated[str, Field(min_length=1, max_length=200)]


class _Sent(Frozen):
    # This is how `fhirAuthorization` is dropped, before any digest, record or log.
    model_config = ConfigDict(extra="ignore")


class HookContext(_Sent):
    userId: Name
    patientId: Name
    encounterId: Name | None = None


class HookCall(_Sent):
    hook: Hook
    hookInstance: Name
    context: HookContext
    prefetch: dict[str, dict[str, Any] | None] = Field(default={}, repr=False)

    def case(self, templates: dict[str, str], pack: Pack) -> "FhirCase":
        from clinrules.api.standards.fhir.bundle import Resources
        from clinrules.api.standards.fhir.input import read_resources

        origin = Origin("cds-hooks", self.model_dump(exclude_unset=True))
        resources, visit = Resources(), self.context.encounterId
        needed = [key for key in templates if visit or not templates[key].startswith("Encounter/")]
        if lacking := [key for key in needed if _failed(self.prefetch.get(key, {}))]:
            detail = f"This service fetches nothing, and needs the prefetch {', '.join(lacking)}."
            raise HTTPException(412, detail)
        for key in needed:
            content = self.prefetch[key]
            if content is None or (
                content["resourceType"] == "Bundle" and not content.get("entry")
            ):
                origin.warnings.append(f"The health record sent no {key}.")
            if content:
                resources.add(f"prefetch.{key}", content)
        patient = f"Patient/{self.context.patientId.removeprefix('Patient/')}"
        encounter = visit and f"Encounter/{visit.removeprefix('Encounter/')}"
        return read_resources(resources, origin, pack, patient, encounter)


def _failed(content: dict[str, Any] | None) -> bool:
    """Null says that there is no such data, which is an answer."""
    return content is not None and content.get("resourceType") in (None, "OperationOutcome")


class ReasonCoding(_Sent):
    system: Name | None = None
    code: Name
    display: Name | None = None


class OverrideReason(_Sent):
    reason: ReasonCoding | None = None
    userComment: str = Field(default="", max_length=MAX_COMMENT_LENGTH - 500, repr=False)


class AcceptedSuggestion(_Sent):
    id: Name


class CardFeedback(_Sent):
    card: Name = Field(description="The card's `uuid`, which is the decision's id.")
    outcome: Literal["accepted", "overridden"]
    outcomeTimestamp: AwareDatetime
    acceptedSuggestions: list[AcceptedSuggestion] = []
    overrideReason: OverrideReason = OverrideReason()

    @model_validator(mode="after")
    def _says_what_was_accepted(self) -> Self:
        if self.outcome == "accepted" and not self.acceptedSuggestions:
            raise ValueError('an accepted card needs "acceptedSuggestions"')
        return self

    def override(self, record: Record, pack: Pack) -> Override:
        suggested, reason = record.verdict.outcome, self.overrideReason.reason
        if self.outcome == "accepted":
            return Override(outcome=suggested, accepted=True)
        is_ours = reason and reason.system == OVERRIDE_REASONS
        levels = {f"level-{each.value}": each.value for each in pack.header.outcomes}
        chosen = levels.get(reason.code) if reason and is_ours else None
        return Override(outcome=chosen, accepted=chosen is not None and chosen == suggested)

    def comment(self) -> str:
        reason, words = self.overrideReason.reason, self.overrideReason.userComment
        parts = ((reason.display or reason.code) if reason else "", words)
        return f"{': '.join(filter(None, parts))} (at {self.outcomeTimestamp.isoformat()})".strip()


class Feedback(_Sent):
    feedback: list[CardFeedback] = Field(min_length=1, max_length=MAX_FEEDBACK_ITEMS)
