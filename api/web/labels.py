"""The index's tags in a reviewer's words."""

from typing import get_args

from clinrules.audit.index import tallies
from clinrules.audit.index.listing import NONE, Listing
from clinrules.audit.index.tagging import GROUP, SPELLED, Sign
from clinrules.audit.report.explanation import CONCERN_HEADINGS
from clinrules.audit.trail.addenda import Ending
from clinrules.audit.trail.database import Database
from clinrules.engine import Pack
from clinrules.engine.pack.prose import outcome_name

CAUSES = {
    "reading": "Reading of the note",
    "rule": "Rule",
    "documentation": "Documentation",
    "judgement": "Difference of judgement",
}
_AGAINST = {
    "differs": "Differs",
    "under": "More urgent than suggested",
    "over": "Less urgent than suggested",
    "same": "Same as suggested",
}
_FACETS = {
    "against.nurse": "Nurse",
    "against.model": "Second opinion",
    "against.reviewer": "Reviewer",
    "sign": "Sign of under-triage",
    "disputed": "A clinician chose otherwise",
    "ending": "Visit outcome",
    "flagged": "Asked for review",
    "missing": "Not recorded",
    "against.sampled": "Reviewer, in a random sample",
    "sampled": "Reviewer, in a random sample",
    "review": "Review state",
    "reviewers": "Two reviewers",
    "version": "Rules version",
    "models": "Models version",
}


class Labels:
    def __init__(self, pack: Pack, database: Database | None = None) -> None:
        """With the database, imported groups are shown as they were written."""
        self._written = tallies.groups(database, pack.header.name) if database else {}
        self.pack, self._word = pack, pack.word
        self.has_second_opinion = f"predicted_{pack.header.outcome}" in pack.facts
        outcomes = {
            str(each.value): f"{each.value} {each.label}" if pack.is_numbered else each.label
            for each in pack.header.outcomes
        }
        findings = {name: pack.label(name) for name in pack.implied}
        self.ranks = {value: rank for rank, value in enumerate(outcomes)}
        self.choices: dict[str, dict[str, str]] = {
            "outcome": outcomes | {NONE: outcome_name(pack, None)},
            "alert": pack.alerts,
            "concern": CONCERN_HEADINGS,
            "rule": _by_label({rule.id: rule.title for rule in pack.rules.values()}),
            "finding": _by_label(findings),
            "complaint": findings,
            "missing": {name: spec.label for name, spec in pack.facts.items() if spec.expected},
            "review": {"open": "Not reviewed", "agreed": "Agreed", "disagreed": "Disagreed"},
            "reviewers": {"same": "Agree", "differ": "Differ", "settled": "Settled"},
            "cause": CAUSES,
            "ending": {each: each.replace("-", " ").capitalize() for each in get_args(Ending)},
            "sign": {
                Sign.BAD_ENDING: f"Bad outcome after a low {self._word}",
                Sign.CLINICIAN_MORE_URGENT: "A clinician chose more urgent",
                Sign.UNDECIDED: f"No {self._word} given" if pack.is_numbered else "Not decided",
                Sign.MODEL_MORE_URGENT: "Second opinion more urgent",
                Sign.NURSE_LESS_URGENT: "High risk, but the nurse chose low",
            },
            **{f"against.{who}": _AGAINST for who in ("nurse", "model", "reviewer", "sampled")},
        }

    def facet(self, facet: str) -> str:
        plain = self._word if facet == "outcome" else facet.removeprefix(GROUP).replace("_", " ")
        return _FACETS.get(facet, plain.capitalize())

    def value(self, facet: str, value: str) -> str:
        if facet == "encounter":
            return "this one"
        if spelled := self._written.get(facet, {}).get(value):
            return spelled
        plain = value[:1].upper() + value[1:] if facet.startswith(GROUP) else value
        return self.choices.get(facet, {}).get(value, plain)

    def group_choices(self) -> dict[str, dict[str, str]]:
        """Bands go from the lowest, and other values by name."""
        found = {}
        for facet, values in self._written.items():
            group = self.pack.header.compare_by.get(facet.removeprefix(GROUP))
            starts = {band: start for start, band in group.bands.items()} if group else {}
            ordered = sorted((starts.get(value, 0), value) for value in values)
            found[facet] = {value: self.value(facet, value) for _, value in ordered}
        return found

    def groups(self, listing: Listing) -> str:
        """The imported ones, as they were written."""
        written = sorted(each for each in listing.tags if each.startswith(SPELLED))
        return ", ".join(listing.tags[facet][0] for facet in written)

    def complaints(self, listing: Listing) -> str:
        return ", ".join(self.value("complaint", it) for it in listing.tags.get("complaint", ()))

    def patient(self, listing: Listing) -> str:
        groups = (listing.one(GROUP + name) for name in reversed(self.pack.header.compare_by))
        return ", ".join(filter(None, groups)).capitalize()

    def sign(self, listing: Listing) -> str:
        sign = listing.tags["sign"][0]
        if sign == Sign.BAD_ENDING:
            is_nurses = listing.one("outcome") in [*map(str, self.pack.high_risk)]
            low = f"Low {self._word}{' from the nurse' if is_nurses else ''}"
            return f"{low}, then {self.value('ending', listing.tags['ending'][0]).lower()}"
        return self.choices["sign"].get(sign, "")


def _by_label(labels: dict[str, str]) -> dict[str, str]:
    return dict(sorted(labels.items(), key=lambda item: item[1].casefold()))
