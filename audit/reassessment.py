"""Setting a decision beside the one before it in the same encounter."""

from clinrules.audit.record import FactChange, Reassessment, Record
from clinrules.engine import Pack
from clinrules.engine.schema import OutcomeValue


def reassessed(
    record: Record, earlier: Record, override: OutcomeValue | None, pack: Pack
) -> Record:
    """Say what changed. A result less urgent than the one that stands asks for review."""
    so_far = (earlier.verdict.outcome, earlier.follows.standing if earlier.follows else None)
    standing = min(so_far, key=pack.rank) if override is None else override
    verdict = record.verdict
    if pack.rank(verdict.outcome) > pack.rank(standing):
        word = pack.header.outcome
        reason = (
            f"This encounter stood at {word} {standing}. "
            f"Keep that {word} until a clinician has confirmed a less urgent one."
        )
        verdict = verdict.model_copy(
            update={
                "review_reasons": (reason, *verdict.review_reasons),
                "most_urgent_possible": min(standing, verdict.most_urgent_possible, key=pack.rank),
            }
        )
    follows = Reassessment(
        decision=earlier.id,
        outcome=earlier.verdict.outcome,
        standing=standing,
        changes=tuple(_changes(earlier, record, pack)),
    )
    return record.model_copy(update={"verdict": verdict, "follows": follows})


def _changes(earlier: Record, later: Record, pack: Pack) -> list[FactChange]:
    before, after = earlier.values, later.values
    return [
        FactChange(fact=name, was=before.get(name), now=after.get(name))
        for name, spec in pack.facts.items()
        # Estimates move with every input, and a silent finding is the same as a denied one.
        if not spec.heading
        and before.get(name) != after.get(name)
        and not (spec.type == "yes/no" and not before.get(name) and not after.get(name))
    ]
