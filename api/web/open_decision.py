"""One decision in front of one visitor, who may have come from a list or a sample."""

from typing import Any

from fastapi import Response
from starlette.datastructures import FormData

from clinrules.api.web.corrections import Corrections
from clinrules.api.web.filters import Filters
from clinrules.api.web.history import History
from clinrules.api.web.hygiene_round import Round
from clinrules.api.web.labels import CAUSES, Labels
from clinrules.api.web.rendering import go_to, page
from clinrules.api.web.visitor import REVIEWING, Visitor, text
from clinrules.api.web.work_list import CATCH_UP_SECONDS, find_sample
from clinrules.audit.index.lookup import cursor_after
from clinrules.audit.report import Explanation
from clinrules.audit.review.sampling import awaits_review
from clinrules.audit.trail.addenda import MAX_COMMENT_LENGTH, Review
from clinrules.audit.trail.trail import UnknownDecision
from clinrules.engine import ClinrulesError


class OpenDecision:
    def __init__(self, visitor: Visitor, decision_id: str) -> None:
        self.visitor, self.trail = visitor, visitor.site.trail
        self.record = self.trail.get(decision_id)
        self.may_review = visitor.person.role in REVIEWING
        if not visitor.person.may_reach(self.record):
            raise UnknownDecision
        self.pack = self.trail.pack(self.record.versions.rules)
        self.filters = Filters.of(visitor)
        if self.record.pack != visitor.site.triager.assessor.pack.header.name:
            self.filters.tags["pack"] = [self.record.pack]
        self.history = History(self.trail, self.record)
        self.round = Round.through(self.trail, visitor.request, self.record)
        sample_id = self.filters.settings.get("sample")
        self.sample = find_sample(visitor, sample_id) if sample_id and self.may_review else None
        is_done = self.history.review and self.history.review.detail.sample == sample_id
        self.is_blind = bool(self.sample and self.sample.detail.blind and not is_done)

    @property
    def way_back(self) -> str:
        if self.round:
            return self.round.address(near=self.record.id)
        return f"/samples/{self.sample.id}" if self.sample else self.filters.address()

    def address(self, action: str = "") -> str:
        at = self.visitor.request.query_params.get("at")
        return self.filters.address(
            f"/decisions/{self.record.id}{action}", **{"at": at} if at else {}
        )

    def earlier_corrections(self) -> Corrections:
        if not (review := self.history.review):
            return Corrections(self.record, self.pack)
        return Corrections(
            self.record, self.pack, review.detail.corrections, review.detail.evidence
        )

    def show(self, corrections: Corrections, status: int = 200, **more: object) -> Response:
        self.trail.viewed(self.record, self.visitor.actor)
        review = None if self.is_blind else self.history.review
        chosen = {
            "outcome": str(review.detail.outcome) if review else "",
            "cause": review.detail.cause if review else "",
            "comment": review.comment if review else "",
        }
        shown: dict[str, Any] = {"chosen": chosen, "error": None} | more
        return page(
            self.visitor,
            "blind.html" if self.is_blind else "live_report.html",
            status,
            opened=self,
            record=self.record,
            pack=self.pack,
            why=Explanation(self.record, self.pack),
            labels=Labels(self.pack),
            corrections=corrections,
            longest_comment=MAX_COMMENT_LENGTH,
            **shown,
        )

    def review(self, form: FormData, corrections: Corrections) -> Review:
        ours = self.record.verdict.outcome
        wanted = str(ours) if text(form, "action") == "agree" else text(form, "outcome")
        outcomes = {str(each.value): each.value for each in self.pack.header.outcomes}
        if wanted not in outcomes:
            raise ClinrulesError(f"Choose the {self.pack.word} that you would give.")
        cause = text(form, "cause") if outcomes[wanted] != ours and not self.is_blind else None
        if cause is not None and cause not in CAUSES:
            raise ClinrulesError("Choose the cause of the difference.")
        if len(text(form, "comment")) > MAX_COMMENT_LENGTH:
            raise ClinrulesError(f"A comment has at most {MAX_COMMENT_LENGTH:,} characters.")
        sample = self.sample if self._place_in_sample() is not None else None
        return Review.model_validate(
            {
                "outcome": outcomes[wanted],
                "cause": cause,
                "corrections": corrections.values,
                "evidence": corrections.evidence,
                "sample": sample and sample.id,
                "blind": self.is_blind,
                "is_random": bool(sample and sample.detail.is_random),
            }
        )

    def next_address(self) -> str | None:
        """Return the next decision that nobody has reviewed, in the list's own order."""
        if self.round:
            return self.round.next_address(self.record.id)
        index = self.visitor.site.index
        index.catch_up(CATCH_UP_SECONDS)
        if sample := self.sample:
            listed, start = index.at(sample.detail.keys), self._place_in_sample() or 0
            others = (each for each in listed[start:] + listed[:start] if each.id != self.record.id)
            waiting = next((each for each in others if awaits_review(sample.detail, each)), None)
            return self.filters.address(f"/decisions/{waiting.id}") if waiting else None
        selection, by_sign = self.filters.selection(self.visitor), self.filters.by_sign
        states = selection.tags.get("review", ["open"])
        selection = selection.having(review=states)
        at = self.visitor.request.query_params.get("at")
        for each in index.page(selection, at, 2, by_sign=by_sign).listings:
            if each.id != self.record.id:
                at = cursor_after(each, by_sign=by_sign)
                return self.filters.address(f"/decisions/{each.id}", at=at)
        return None

    def go_on(self, notice: str = "") -> Response:
        if address := self.next_address():
            return go_to(self.visitor.request, address, notice)
        return go_to(
            self.visitor.request, self.way_back, f"{notice} That was the last one.".strip()
        )

    def _place_in_sample(self) -> int | None:
        listed = self.visitor.site.index.at(self.sample.detail.keys) if self.sample else []
        return next((at for at, each in enumerate(listed) if each.id == self.record.id), None)
