"""Decisions as rows of a table."""

from collections.abc import Iterator
from datetime import tzinfo

from clinrules.audit.index import Index, Listing, Selection, tallies
from clinrules.audit.review.corrections import reviews_of
from clinrules.audit.trail.addenda import Addendum, Export
from clinrules.audit.trail.record import Record
from clinrules.engine import Pack, Verdict
from clinrules.engine.authoring.case_text import as_written
from clinrules.engine.pack.wording import show_score

_TEXT_COLUMNS = ("encounter_id", "chief_complaint", "note", "review_comment")
_REVIEW_COLUMNS = ("reviewed_by", "review_sampled", "review_blind", "sampled_blind")
_TAG_COLUMNS = {
    "review": "review",
    "review_cause": "cause",
    "reviewers": "reviewers",
    "visit_outcome": "ending",
    "visit_need": "need",
    "rules_version": "version",
    "models_version": "models",
}


def added_columns(pack: Pack) -> list[str]:
    """What every table of decisions gives, beside the outcome and its reason."""
    return ["alerts", "concerns", *pack.scores]


def added_cells(verdict: Verdict, pack: Pack) -> list[object]:
    scores = map(verdict.scores.get, pack.scores)
    return [
        " ".join(alert.name for alert in verdict.alerts) or None,
        " ".join(dict.fromkeys(concern.kind for concern in verdict.concerns)) or None,
        *(show_score(score) if isinstance(score, tuple) else score for score in scores),
    ]


class Exporter:
    def __init__(
        self, index: Index, pack: Pack, form: str, zone: tzinfo, *, with_text: bool
    ) -> None:
        self._form, self._zone = form, zone
        self._index, self._pack, self._with_text = index, pack, with_text
        word = pack.header.outcome
        self._opinions = {f"{who}_{word}": who for who in ("nurse", "model", "reviewer", "sampled")}
        self._measured = [
            name
            for name, spec in pack.facts.items()
            if spec.type != "yes/no" and not spec.heading and name not in _TEXT_COLUMNS
        ]
        self._added = added_columns(pack)
        self._written = tallies.groups(index.trail.database, pack.header.name)
        self._groups = {each.replace(".", "_"): each for each in self._written}
        self.columns = [
            *("id", "occurred_at", "day", "time_zone", word, "reason", "rules", "needs_review"),
            *(*self._opinions, *_REVIEW_COLUMNS, *_TAG_COLUMNS, *self._groups),
            *("corrections", "findings", *self._measured, "redacted"),
            *(_TEXT_COLUMNS if with_text else ()),
            *self._added,
        ]

    def rows(self, selection: Selection, actor: str) -> Iterator[dict[str, object]]:
        """Yield the newest first, once the trail shows who asked."""
        export = Export(form=self._form, selection=selection.described(), with_text=self._with_text)
        self._index.trail.add(Addendum(export, actor))
        return (self._row(*each) for each in self._index.listed_records(selection))

    def _row(self, listing: Listing, record: Record) -> dict[str, object]:
        verdict, values = record.verdict, record.values
        outcomes = {str(each.value): each.value for each in self._pack.header.outcomes}
        moment = record.occurred_at.astimezone(self._zone).replace(microsecond=0)
        row: dict[str, object] = {
            "id": record.id,
            # A sheet's times have no zone.
            "occurred_at": moment.replace(tzinfo=None)
            if self._form == "xlsx"
            else moment.isoformat(),
            "day": moment.date(),
            "time_zone": str(self._zone),
            self._pack.header.outcome: verdict.outcome,
            "reason": verdict.summary,
            "rules": " ".join(reason.rule for reason in verdict.reasons),
            "needs_review": verdict.needs_review,
            **{name: outcomes.get(listing.one(who) or "") for name, who in self._opinions.items()},
            **{name: listing.one(facet) for name, facet in _TAG_COLUMNS.items()},
            **{name: self._group(listing, facet) for name, facet in self._groups.items()},
            **dict.fromkeys((*_REVIEW_COLUMNS, "corrections")),
            "findings": " ".join(listing.tags.get("finding", ())),
            **{name: values.get(name) for name in self._measured},
            "redacted": record.redacted,
            **dict(zip(self._added, added_cells(verdict, self._pack), strict=True)),
        }
        if self._with_text:
            row |= {name: record.request.get(name) for name in _TEXT_COLUMNS}
        return row | self._review_cells(record) if listing.one("reviewer") else row

    def _group(self, listing: Listing, facet: str) -> str | None:
        value = listing.one(facet)
        return value and (self._written[facet].get(value) or value)

    def _review_cells(self, record: Record) -> dict[str, object]:
        reviews = reviews_of(self._index.trail, record)
        if not (review := reviews.standing):
            return {}
        changed, sampled = review.detail.corrections.items(), reviews.sampled
        return {
            "reviewed_by": "; ".join(sorted(reviews.own)),
            "review_sampled": sampled is not None,
            "review_blind": review.detail.blind,
            "sampled_blind": sampled and sampled.detail.blind,
            "corrections": " ".join(f"{name}={as_written(value)}" for name, value in changed),
            **({"review_comment": review.comment} if self._with_text else {}),
        }
