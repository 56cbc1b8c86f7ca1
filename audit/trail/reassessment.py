"""Setting a decision beside the one before it in the same encounter."""

from collections.abc import Sequence

from clinrules.audit.trail.addenda import Addendum, Override
from clinrules.audit.trail.record import FactChange, Reassessment, Record
from clinrules.engine import Concern, Pack


def reassessed(
    record: Record, earlier: Record, overrides: Sequence[Addendum[Override]], pack: Pack
) -> Record:
    """Say what changed. A triage level less urgent than the one that stands asks for review."""
    standing = earlier.verdict.outcome
    if record.is_triage and earlier.follows:
        standing = min(standing, earlier.follows.standing, key=pack.rank)
    for each in overrides:
        if (given := each.detail.outcome) is not None:
            # A word on an older decision may come late, from someone who never saw the latest.
            is_current = each.subject == earlier.id
            standing = given if is_current else min(standing, given, key=pack.rank)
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
        decision=earlier.id,
        outcome=earlier.verdict.outcome,
        standing=standing,
        changes=changes_between(earlier, record, pack) if earlier.actor == record.actor else None,
    )
    return record.model_copy(update={"follows": follows})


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
