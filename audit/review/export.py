"""Decisions as rows of a table."""

from collections.abc import Iterator

from clinrules.audit.index import Index, Listing, Selection, tallies
from clinrules.audit.index.tagging import GROUP
from clinrules.audit.trail.addenda import Addendum, Export, Review
from clinrules.audit.trail.record import Record
from clinrules.engine import Pack, Verdict
from clinrules.engine.authoring.case_text import as_written
from clinrules.engine.pack.wording import show_score

_TEXT_COLUMNS = ("encounter_id", "chief_complaint", "note", "review_comment")
_TAG_COLUMNS = {
    "review": "review",
    "review_cause": "cause",
    "visit_outcome": "ending",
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
    def __init__(self, index: Index, pack: Pack, *, with_text: bool) -> None:
        self._index, self._pack, self._with_text = index, pack, with_text
        word = pack.header.outcome
        self._opinions = {f"{who}_{word}": who for who in ("nurse", "model", "reviewer")}
        self._measured = [
            name
            for name, spec in pack.facts.items()
            if spec.type != "yes/no" and not spec.heading and name not in _TEXT_COLUMNS
        ]
        self._added = added_columns(pack)
        facets = tallies.facets(index.trail.database, pack.header.name)
        self._groups = {each.replace(".", "_"): each for each in facets if each.startswith(GROUP)}
        self.columns = [
            *("id", "occurred_at", word, "reason", "rules", "needs_review", *self._opinions),
            *(*_TAG_COLUMNS, *self._groups, "corrections", "findings", *self._measured, "redacted"),
            *(_TEXT_COLUMNS if with_text else ()),
            *self._added,
        ]

    def rows(self, selection: Selection, actor: str, form: str) -> Iterator[dict[str, object]]:
        """Yield the newest first, once the trail shows who asked."""
        export = Export(form=form, selection=selection.described(), with_text=self._with_text)
        self._index.trail.add(Addendum(export, actor))
        return (self._row(*each) for each in self._index.listed_records(selection))

    def _row(self, listing: Listing, record: Record) -> dict[str, object]:
        verdict, values = record.verdict, record.values
        outcomes = {str(each.value): each.value for each in self._pack.header.outcomes}
        row: dict[str, object] = {
            "id": record.id,
            "occurred_at": record.occurred_at.isoformat(timespec="seconds"),
            self._pack.header.outcome: verdict.outcome,
            "reason": verdict.summary,
            "rules": " ".join(reason.rule for reason in verdict.reasons),
            "needs_review": verdict.needs_review,
            **{name: outcomes.get(listing.one(who) or "") for name, who in self._opinions.items()},
            **{name: listing.one(facet) for name, facet in (_TAG_COLUMNS | self._groups).items()},
            "corrections": None,
            "findings": " ".join(listing.tags.get("finding", ())),
            **{name: values.get(name) for name in self._measured},
            "redacted": record.redacted,
            **dict(zip(self._added, added_cells(verdict, self._pack), strict=True)),
        }
        if self._with_text:
            row |= {name: record.request.get(name) for name in _TEXT_COLUMNS}
        if listing.one("reviewer"):
            review = self._index.trail.about([record.id], Review)[-1]
            changed = review.detail.corrections.items()
            row["corrections"] = " ".join(f"{name}={as_written(value)}" for name, value in changed)
            row |= {"review_comment": review.comment} if self._with_text else {}
        return row
