"""A study for the terminal, as JSON, and as a page for a medical director."""

from collections.abc import Iterator, Sequence
from typing import Any

from clinrules.api.evaluation.study import Study
from clinrules.audit.report import Pages
from clinrules.audit.review.agreement import Estimate
from clinrules.audit.review.comparison import Comparison
from clinrules.audit.review.dashboard import SMALLEST_CELL
from clinrules.engine import listed
from clinrules.engine.authoring.case_text import as_written

_OUTCOME, _RESOURCES = '"outcome" (or "admitted" and "critical")', '"resources" (or "used_...")'
_REMEDIES = {
    "outcome and resources": f"the columns {_OUTCOME} and {_RESOURCES}",
    "resources": f"a column {_RESOURCES}, filled in for the patients who went home",
    "outcome": f"a column {_OUTCOME} that shows who was admitted",
    "critical": 'a column "critical", or outcomes of intensive care or death',
    "nurse": 'a column "nurse_level"',
    "expert": 'a column "expert_level"',
}
_RANKINGS = {"rule": "Deciding rule", "complaint": "Complaint"}


def not_measured(study: Study) -> list[str]:
    return [
        f"{listed(f'“{title}”' for title in titles)}: add {_REMEDIES[lacking]}."
        for lacking, titles in study.whole.lacking.items()
    ]


def _concerns(study: Study) -> dict[str, Estimate]:
    kinds = ("clinical or reading", "clinical", "reading", "recheck", "incomplete")
    return {kind: Estimate.of(study.concerns[kind], study.decided) for kind in kinds}


def study_lines(study: Study) -> Iterator[str]:
    whole = study.whole
    with_nurse = f"; {sum(whole.compared.values()):,} have a nurse's {study.pack.word}"
    yield f"\nDecided {study.decided:,} visits{with_nurse if whole.has_nurse else ''}."
    if study.refused:
        yield f"{study.refused:,} rows could not be decided, and are left out."
        yield from (f"  {refusal}" for refusal in study.refusals)
    yield f"  {'':42}{'Suggested':>9}" + (
        "  Nurses  Difference, in points" if whole.has_nurse else ""
    )
    for each in whole.measures.values():
        theirs = f"{each.nurse.value:8.1%}  {each.difference}" if each.nurse else ""
        yield f"  {each.title:44}{each.ours.value:7.1%}{theirs}"
    pressing = _concerns(study)["clinical or reading"]
    yield f"  {'With a clinical or reading concern':44}{pressing.value:7.1%}"
    if lacking := not_measured(study):
        yield "\nNot measured. Name a column's meaning with --map if it has another name."
        yield from (f"  {each}" for each in lacking)


def study_json(study: Study) -> dict[str, Any]:
    def figures(comparison: Comparison) -> dict[str, Any]:
        return {name: each.model_dump() for name, each in comparison.measures.items()}

    return {
        "visits": study.decided,
        "refused": study.refused,
        "measures": figures(study.whole),
        "concerns": {kind: each.model_dump() for kind, each in _concerns(study).items()},
        "levels": {
            who: {
                as_written(level): {need or "unknown": count for need, count in needs.items()}
                for level, needs in study.whole.mix(who).items()
            }
            for who in (("ours", "nurse") if study.whole.has_nurse else ("ours",))
        },
        "groups": {
            name: {value: figures(each) for value, each in values.items()}
            for name, values in study.groups.items()
        },
        "calibration": {
            fact: [band.model_dump() for band in each.bands]
            for fact, each in study.calibrations.items()
        },
        "disagreements": {
            kind: [each.disagreement.model_dump() for each in study.ranked(kind)]
            for kind in _RANKINGS
        },
        "not_measured": not_measured(study),
        "versions": study.versions.model_dump(),
    }


def study_page(study: Study, files: Sequence[str], columns: Sequence[str]) -> str:
    return Pages("clinrules.api.evaluation").render(
        "study.html",
        study=study,
        pack=study.pack,
        files=files,
        columns=columns,
        concerns=_concerns(study),
        not_measured=not_measured(study),
        rankings=_RANKINGS,
        smallest=SMALLEST_CELL,
    )
