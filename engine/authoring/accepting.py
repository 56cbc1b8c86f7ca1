"""Recording that a site means the new results of the built-in cases that its changes break."""

from clinrules.engine.authoring.case_text import as_yaml
from clinrules.engine.authoring.testing import Results, Run, as_expected

_HEADING = """\
# Built-in test cases whose result this site has changed on purpose, and what it expects instead.
# "clinrules rules test --accept REASON" writes this file. You may edit the reasons.
"""


def broken_by_site(results: Results) -> list[Run]:
    """Return the inherited cases that fail, those made less urgent first."""
    broken = [run for run in results.runs if run.case.is_inherited and run.failure]
    return sorted(broken, key=lambda run: -urgency_lost(run))


def urgency_lost(run: Run) -> int:
    """Return how many ranks less urgent the result is than the built-in case expects."""
    pack, expected = run.pack, run.case.example.expect.outcomes[run.pack.header.outcome]
    was = next((each.value for each in pack.header.outcomes if str(each.value) == expected), None)
    return pack.rank(run.ruling.verdict.outcome) - pack.rank(was)


def accepted_text(results: Results, reason: str) -> str:
    """Write the file of accepted results. Entries that still hold keep their own reasons."""
    entries = []
    for run in results.runs:
        case, original = run.case, run.case.example.expect
        if case.is_inherited and any(run.differences(original)):
            kept = None if run.failure else case.acceptance
            entries.append(
                {
                    "name": case.example.name,
                    "file": case.file,
                    "reason": kept.reason if kept else reason,
                    "was": as_expected(original),
                    "expect": as_expected(kept.expect) if kept else run.found(original),
                }
            )
    return _HEADING + as_yaml({"accepted": entries})
