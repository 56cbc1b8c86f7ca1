"""The report in a few lines, for a terminal."""

from clinrules.audit.report.explanation import Explanation
from clinrules.audit.trail.record import Record
from clinrules.engine import Fact, Pack

_LOCAL = "; rests on a local change"


def render_brief(record: Record, pack: Pack) -> str:
    why, verdict = Explanation(record, pack), record.verdict
    missing = [pack.label(name) for name in verdict.missing]
    sections = {
        "Alerts": [f"{label}. {because}" for label, because in why.alerts.items()],
        "Needs review": [
            f"{kind}: {text}" for kind, texts in why.concerns.items() for text in texts
        ],
        "Scores": [f"{label}: {score}" for label, score in why.scores.items()],
        "Path": [f"{view.step.id}  {view.step.question}  {view.result}" for view in why.steps],
        "Rules": [
            f"{each.text} [{each.rule}; {each.source}{_LOCAL if each.local else ''}]"
            for each in verdict.reasons
        ],
        "Facts": [
            f"{pack.label(name)}: {why.value(name, fact)}  {_origin(fact)}"
            for name, fact in why.facts
        ],
        **{
            heading: [f"{pack.label(name)}: {why.value(name, fact)}" for name, fact in facts]
            for heading, facts in why.panels.items()
        },
        "Missing": [f"{', '.join(missing)}. At worst: {why.name(verdict.most_urgent_possible)}."]
        if missing
        else [],
        "Warnings": why.warnings,
    }
    blocks = ["\n  ".join([title, *lines]) for title, lines in sections.items() if lines]
    return "\n\n".join([f"{why.headline}: {why.sentence}", *blocks, pack.header.notice])


def _origin(fact: Fact) -> str:
    # repr() keeps a note's control characters from acting on the terminal.
    quotes = [repr(evidence.text[:60]) for evidence in fact.evidence[:1]]
    confidence = "" if fact.confidence is None else f" {fact.confidence:.2f}"
    return f"({', '.join([fact.source + confidence, *quotes])})"
