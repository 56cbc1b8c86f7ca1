"""Setting a decision beside the one before it in the same encounter."""

from collections.abc import Iterable
from typing import NamedTuple

from clinrules.audit.trail.record import FactChange, Reassessment, Record
from clinrules.engine import Concern, OutcomeValue, Pack


class Said(NamedTuple):
    """A result, or a clinician's word on one."""

    source: tuple[str | None, str]
    """The encounter, and the caller that asked for the decision."""
    decision: str
    outcome: OutcomeValue | None
    by_clinician: bool = False


def reassessed(record: Record, earlier: Record | None, since: Iterable[Said], pack: Pack) -> Record:
    """Say what changed from the caller's own last decision, and which level stands.

    A triage level less urgent than that asks for review.
    """
    standing = _standing(record, earlier, since, pack)
    if record.is_triage and pack.rank(record.verdict.outcome) > pack.rank(standing):
        word = pack.word
        record = _for_review(
            record,
            "less-urgent-than-before",
            f"This encounter stood at {word} {standing}. "
            f"Keep that {word} until a clinician has confirmed a less urgent one.",
            most_urgent_possible=min(standing, record.verdict.most_urgent_possible, key=pack.rank),
        )
    follows = Reassessment(
        decision=earlier.id if earlier else None,
        outcome=earlier.verdict.outcome if earlier else None,
        standing=standing,
        changes=changes_between(earlier, record, pack) if earlier else None,
    )
    return record.model_copy(update={"follows": follows})


def _standing(
    record: Record, earlier: Record | None, since: Iterable[Said], pack: Pack
) -> OutcomeValue | None:
    """Each caller has a level of its own, which only a word on its own last decision lowers."""
    levels: dict[tuple[str | None, str], OutcomeValue | None] = {}
    latest = {}
    if earlier:
        inherited = earlier.follows.standing if earlier.follows and record.is_triage else None
        own = earlier.encounter, earlier.actor
        levels[own], latest[own] = (
            min(earlier.verdict.outcome, inherited, key=pack.rank),
            earlier.id,
        )
    for source, decision, outcome, by_clinician in since:
        if by_clinician:
            # A word on an older decision may come late, from someone who never saw the latest.
            replaces = decision == latest.get(source)
        else:
            latest[source], replaces = decision, not record.is_triage
        levels[source] = outcome if replaces else min(levels.get(source), outcome, key=pack.rank)
    return min(levels.values(), key=pack.rank, default=None)


def unlinked(record: Record) -> Record:
    reason = "An earlier entry of this encounter cannot be trusted, and may have been more urgent."
    return _for_review(record, "untrusted-history", reason)


def _for_review(record: Record, code: str, text: str, **more: object) -> Record:
    concerns = (Concern(kind="clinical", code=code, text=text), *record.verdict.concerns)
    verdict = record.verdict.model_copy(update={"concerns": concerns, **more})
    return record.model_copy(update={"verdict": verdict})


def changes_between(earlier: Record, later: Record, pack: Pack) -> tuple[FactChange, ...]:
    before, after = earlier.values, later.values
    return tuple(
        FactChange(fact=name, was=before.get(name), now=after.get(name))
        for name, spec in pack.facts.items()
        # Estimates move with every input, and a silent finding is the same as a denied one.
        if not spec.heading
        and before.get(name) != after.get(name)
        and not (spec.type == "yes/no" and not before.get(name) and not after.get(name))
    )
