"""What a review form holds, as it is first shown and as it comes back."""

from typing import Self

from starlette.datastructures import FormData

from clinrules.api.web.corrections import Corrections
from clinrules.api.web.forms import text
from clinrules.api.web.labels import CAUSES
from clinrules.audit.trail.addenda import MAX_COMMENT_LENGTH, Review
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.reviews import Said
from clinrules.engine import Pack
from clinrules.engine.pack.prose import outcome_name


class ReviewForm:
    longest_comment = MAX_COMMENT_LENGTH

    def __init__(self, record: Record, pack: Pack, start: Said | None, comment: str) -> None:
        self._record, self._pack, self._start = record, pack, start and start.detail
        self.corrections = Corrections(record, pack)
        self.errors = self.corrections.errors
        self.typed = {"outcome": "", "cause": "", "comment": comment}
        self.is_blind = False
        if said := self._start:
            self.corrections.values |= said.corrections
            self.corrections.evidence |= said.evidence
            self.typed |= {"outcome": str(said.outcome), "cause": said.cause or ""}

    def sent(self, form: FormData) -> Self:
        self.typed = dict.fromkeys(self.typed, "") | {name: text(form, name) for name in form}
        # The blind form shows no fact, and must not undo what this person corrected before.
        self.is_blind = "blind" in form
        if not self.is_blind:
            self.corrections.values, self.corrections.evidence = {}, {}
            self.corrections.read(form)
        return self

    def review(self) -> Review | None:
        """Return what the pressed button says, unless `errors` then has a reason not to."""
        pack, suggested, cause = self._pack, self._record.verdict.outcome, self.typed["cause"]
        outcome = pack.outcome_written(self.typed["outcome"])
        if self.typed.get("action") == "agree":
            verdict = self.corrections.verdict() or self._record.verdict
            earlier = self._start and self._start.outcome
            name = outcome_name(pack, verdict.outcome).lower()
            if str(verdict.outcome) != self.typed.get("offered", str(suggested)):
                self.errors["outcome"] = f"Nothing is saved yet: your corrections give {name}."
            elif outcome not in (None, verdict.outcome, earlier):
                self.errors["outcome"] = f"Your choice is not {name}. Save it, or choose again."
            outcome, cause = verdict.outcome, cause or "reading"
        if outcome is None:
            self.errors.setdefault("outcome", f"Choose the {pack.word} that you would give.")
        elif outcome != suggested and not self.is_blind and cause not in CAUSES:
            self.errors["cause"] = "Choose the cause of the difference."
        if len(self.typed["comment"]) > MAX_COMMENT_LENGTH:
            self.errors["comment"] = f"A comment has at most {MAX_COMMENT_LENGTH:,} characters."
        if self.errors:
            return None
        return Review.model_validate(
            {
                "outcome": outcome,
                "cause": None if outcome == suggested or self.is_blind else cause,
                "corrections": self.corrections.values,
                "evidence": self.corrections.evidence,
                "settles": self.typed.get("action") == "settle",
            }
        )
