"""One decision in front of one visitor, who may have come from a list or a sample."""

from datetime import timedelta

from fastapi import Response

from clinrules.api.web.filters import Filters
from clinrules.api.web.history import History
from clinrules.api.web.hygiene_round import Round
from clinrules.api.web.labels import Labels
from clinrules.api.web.rendering import go_to, page
from clinrules.api.web.review_form import ReviewForm
from clinrules.api.web.rows import CATCH_UP_SECONDS
from clinrules.api.web.samples import find_sample
from clinrules.api.web.visitor import REVIEWING, Visitor
from clinrules.audit.index import Selection
from clinrules.audit.index.lookup import cursor_after
from clinrules.audit.report import Explanation
from clinrules.audit.review.progress import Progress, blind_samples_of, open_with_others
from clinrules.audit.trail.addenda import Addendum, Review, View
from clinrules.audit.trail.reviews import Reviews
from clinrules.audit.trail.trail import UnknownDecision

_ABOUT_REVIEWS = {"review", "reviewer", "reviewers", "reviewed_by", "cause", "sampled"}


class OpenDecision:
    def __init__(self, visitor: Visitor, decision_id: str) -> None:
        self.visitor, self.trail, actor = visitor, visitor.site.trail, visitor.actor
        self.record = record = self.trail.get(decision_id)
        self.may_review = visitor.person.role in REVIEWING
        if not visitor.person.may_reach(record):
            raise UnknownDecision
        self.pack = self.trail.pack(record.versions.rules)
        self.filters = Filters.of(visitor)
        if record.pack != visitor.site.triager.assessor.pack.header.name:
            self.filters.tags["pack"] = [record.pack]
        self.history = History(self.trail, record)
        self.reviews = Reviews(self.history.entries, self.pack)
        self.own = self.reviews.own.get(actor)
        self.has_seen = self.history.was_seen_by(actor)
        self.sample = sample = self._sample() if self.may_review else None
        self.round = None if sample else Round.through(self.trail, visitor.request, record)
        self.is_blind = bool(sample and sample.hides(record.id, actor))
        self.sees_others = self.may_review and not (
            sample and sample.hides_reviews(record.id, actor)
        )

    def _sample(self) -> Progress | None:
        """A case that awaits this person's blind reading is in that sample, however they came."""
        if named := self.filters.settings.pop("sample", None):
            sample = find_sample(self.visitor, named)
            if self.record.id in sample.listings:
                self.filters.settings["sample"] = named
                return sample
        index, actor, at = self.visitor.site.index, self.visitor.actor, self.record.occurred_at
        keys = index.keys(Selection(since=at, until=at + timedelta(seconds=1)))
        for sample in () if self.has_seen else blind_samples_of(index, actor, keys):
            if sample.awaits(self.record.id, actor):
                self.filters.settings["sample"] = sample.sample.id
                return sample
        return None

    @property
    def way_back(self) -> str:
        if self.round:
            return self.round.address(near=self.record.id)
        return f"/samples/{self.sample.sample.id}" if self.sample else self.filters.address()

    @property
    def may_settle(self) -> bool:
        return self.sees_others and self.reviews.between in ("differ", "settled")

    def address(self, action: str = "", **more: str) -> str:
        at = self.visitor.request.query_params.get("at")
        path = f"/decisions/{self.record.id}{action}"
        return self.filters.address(path, **{"at": at} if at else {}, **more)

    def form(self) -> ReviewForm:
        """It starts from this person's own review, or from one that they asked to start from."""
        asked = self.visitor.request.query_params.get("start") if self.may_settle else None
        start = next((each for each in self.reviews.all if each.id == asked), self.own)
        comment = self.own.comment if self.own and start is self.own else ""
        form = ReviewForm(self.record, self.pack, start, comment)
        form.typed |= {"outcome": ""} if self.is_blind else {}
        return form

    def show(self, form: ReviewForm) -> Response:
        site, actor = self.visitor.site, self.visitor.actor
        view = View(form="blind" if self.is_blind else "review" if self.may_review else None)
        self.trail.add(Addendum(view, actor, self.record.id))
        others = open_with_others(self.trail, actor) if self.may_review else {}
        return page(
            self.visitor,
            "blind.html" if self.is_blind else "live_report.html",
            422 if form.errors else 200,
            opened=self,
            record=self.record,
            pack=self.pack,
            why=Explanation(self.record, self.pack, site.triager.settings.time_zone),
            labels=Labels(self.pack),
            form=form,
            open_with=others.get(self.record.id),
        )

    def save(self, review: Review, form: ReviewForm) -> None:
        sample = self.sample and self.sample.sample
        facts = {
            "sample": sample and sample.id,
            "blind": form.is_blind and bool(sample) and not self.has_seen,
            "is_random": bool(sample and sample.detail.is_random),
        }
        said = review.model_copy(update=facts), form.typed["comment"].strip()
        before = self.reviews.settlement if review.settles else self.own
        # After Back, the same review comes again from a page that was fetched anew.
        if not (before and (before.detail, before.comment) == said):
            self.trail.add(Addendum(said[0], self.visitor.actor, self.record.id, said[1]))
        self.visitor.request.session["reviewed"] = [self.visitor.actor, self.record.id]

    def next_address(self) -> str | None:
        """Return the next decision that waits, and that no colleague has open."""
        if self.round:
            return self.round.next_address(self.record.id)
        index, actor = self.visitor.site.index, self.visitor.actor
        index.catch_up(CATCH_UP_SECONDS)
        if self.sample:
            case = self.sample.next_for(actor, after=self.record.id)
            return case and self.filters.address(f"/decisions/{case}")
        selection, by_sign = self.filters.selection(self.visitor), self.filters.by_sign
        if _ABOUT_REVIEWS.isdisjoint(tag.removeprefix("against.") for tag in selection.tags):
            selection = selection.having(review=["open"])
        taken = {self.record.id, *open_with_others(self.trail, actor)}
        at = self.visitor.request.query_params.get("at")
        for each in index.page(selection, at, len(taken) + 1, by_sign=by_sign).listings:
            if each.id not in taken:
                at = cursor_after(each, by_sign=by_sign)
                return self.filters.address(f"/decisions/{each.id}", at=at)
        return None

    def go_on(self, notice: str = "") -> Response:
        if address := self.next_address():
            return go_to(self.visitor.request, address, notice)
        return go_to(
            self.visitor.request, self.way_back, f"{notice} That was the last one.".strip()
        )
