"""The elements that are read of a Condition, a medicine and the other kinds in a patient's record.

The rest of such a resource is not validated, so that a flaw there hides no anticoagulant.
"""

from typing import Any

from fhir.resources.R4B.annotation import Annotation
from fhir.resources.R4B.codeableconcept import CodeableConcept
from fhir.resources.R4B.period import Period
from fhir.resources.R4B.reference import Reference
from fhir_core.types import DateTimeType
from pydantic import AliasChoices, AliasPath, BaseModel, ConfigDict, Field

MEDICINES = (
    *("MedicationRequest", "MedicationStatement"),
    *("MedicationDispense", "MedicationAdministration"),
)
# What these say is not read, but may bear on the level.
NARRATIVES = (
    *("AdverseEvent", "ClinicalImpression", "Communication", "Composition", "DetectedIssue"),
    *("QuestionnaireResponse", "RiskAssessment"),
)
KINDS = (
    "Condition",
    "Procedure",
    "Flag",
    "DiagnosticReport",
    "Medication",
    *MEDICINES,
    *NARRATIVES,
)


def _any_of(*paths: str) -> Any:
    choices = (AliasPath(*path.split(".")) for path in paths)
    return Field(default=None, validation_alias=AliasChoices(*choices))


class Ingredient(BaseModel):
    itemCodeableConcept: CodeableConcept | None = None


class RecordItem(BaseModel):
    model_config = ConfigDict(hide_input_in_errors=True)

    id: str | None = None
    status: str | None = None
    clinicalStatus: CodeableConcept | None = None
    verificationStatus: CodeableConcept | None = None
    category: list[CodeableConcept] | CodeableConcept | None = None
    code: CodeableConcept | None = _any_of("code", "medicationCodeableConcept")
    medicationReference: Reference | None = None
    ingredient: list[Ingredient] | None = None
    encounter: Reference | None = _any_of("encounter", "context")
    began: DateTimeType | None = _any_of(
        *("onsetDateTime", "onsetPeriod.start", "effectiveDateTime", "effectivePeriod.start"),
        *("performedDateTime", "performedPeriod.start", "period.start", "whenHandedOver"),
    )
    began_vaguely: Any = _any_of(
        "onsetString", "onsetAge", "onsetRange", "performedString", "performedAge"
    )
    noted: DateTimeType | None = _any_of(
        "recordedDate", "authoredOn", "dateAsserted", "issued", "authored", "date", "sent"
    )
    ended: DateTimeType | None = _any_of(
        *("abatementDateTime", "abatementPeriod.end", "effectivePeriod.end"),
        *("performedPeriod.end", "period.end"),
    )
    ended_vaguely: Any = _any_of("abatementString", "abatementAge", "abatementRange")
    validity: Period | None = _any_of("dispenseRequest.validityPeriod")
    note: list[Annotation] | None = None
    conclusion: str | None = None
    conclusionCode: list[CodeableConcept] | None = None
    presentedForm: Any = None
    result: list[Reference] | None = None
    doNotPerform: bool | None = None
    modifierExtension: Any = None
