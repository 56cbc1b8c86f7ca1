"""A decision as its reviewer would have it."""

from collections.abc import Mapping

from clinrules.audit.trail.addenda import Review
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.reviews import Reviews
from clinrules.audit.trail.trail import Trail
from clinrules.engine import Fact, OutcomeValue, Pack, Value


def corrected(
    record: Record, corrections: Mapping[str, Value | None], pack: Pack
) -> dict[str, Fact]:
    """Return the stated facts, corrected."""
    denied = {name for name, value in corrections.items() if name in pack.implied and not value}
    gone = {*corrections, *taken_back(record.stated, denied, pack)}
    kept = {name: fact for name, fact in record.stated.items() if name not in gone}
    return kept | {
        name: Fact(value=value, source="given")
        for name, value in corrections.items()
        if value is not None
    }


def taken_back(stated: Mapping[str, Fact], denied: set[str], pack: Pack) -> set[str]:
    """A no also takes back each finding that implies it, each broader one that was read from the
    same words alone, and what the model heard in those words as a story.
    """
    names = {
        name
        for name, fact in stated.items()
        if fact.value is True and denied.intersection(pack.implied[name])
    }
    findings = names - pack.read_by("resources").keys()
    misread = [words for name in findings for words in stated[name].evidence]

    def overlapping(name: str) -> list[bool]:
        return [any(map(words.overlaps, misread)) for words in stated[name].evidence]

    names |= {
        name
        for name in stated.keys() & {other for each in findings for other in pack.implied[each]}
        if stated[name].source != "given" and all(overlapping(name))
    }
    names |= {
        name
        for name, spec in pack.read_by("story").items()
        if name in stated and (spec.is_probability or spec.implies) and any(overlapping(name))
    }
    return names


def reviews_of(trail: Trail, record: Record) -> Reviews:
    return Reviews(trail.about([record.id], Review), trail.pack(record.versions.rules))


def as_reviewed(trail: Trail, record: Record) -> tuple[dict[str, Value], OutcomeValue | None]:
    """Return a decision's facts and outcome after the review that stands, or else as they were."""
    review = reviews_of(trail, record).standing
    corrections = review.detail.corrections if review else {}
    facts = corrected(record, corrections, trail.pack(record.versions.rules))
    outcome = review.detail.outcome if review else record.verdict.outcome
    return {name: fact.value for name, fact in facts.items()}, outcome
