"""What a CDS client sends: a hook's call, and feedback on a card."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AliasChoices,
    AwareDatetime,
    ConfigDict,
    Field,
    field_validator,
    model_validator,
)

from clinrules.api.standards.codes import OVERRIDE_REASONS
from clinrules.audit.trail.addenda import MAX_COMMENT_LENGTH, Override
from clinrules.audit.trail.record import Record
from clinrules.engine import Frozen, Pack

MAX_FEEDBACK_ITEMS = 100
_TOKEN = re.compile(r"[!-~]{1,16000}")
Hook = Literal["patient-view", "encounter-start"]
Name = Annotated[str, Field(min_length=1, max_length=200)]


class _Sent(Frozen):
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

    # These two are left out of every digest, record and log.
    fhirServer: str | None = Field(default=None, exclude=True, repr=False)
    fhirAuthorization: dict[str, Any] | None = Field(default=None, exclude=True, repr=False)

    @property
    def access_token(self) -> str | None:
        token = (self.fhirAuthorization or {}).get("access_token")
        return token if isinstance(token, str) and _TOKEN.fullmatch(token) else None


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
    overrideReason: OverrideReason = Field(
        default=OverrideReason(),
        validation_alias=AliasChoices("overrideReason", "overrideReasons"),  # The second is Epic's.
    )

    @field_validator("overrideReason", mode="before")
    @classmethod
    def _as_one(cls, sent: object) -> object:
        """Of a list, keep every comment, and the reason that names a level."""
        if not isinstance(sent, list):
            return sent
        items = [OverrideReason.model_validate(each) for each in sent]
        reasons = [each.reason for each in items if each.reason]
        return {
            "reason": min(reasons, key=lambda each: each.system != OVERRIDE_REASONS, default=None),
            "userComment": "\n".join(each.userComment for each in items if each.userComment),
        }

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
