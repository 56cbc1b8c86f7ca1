"""What a manual says that the rules themselves do not hold: their proofs and changed cases."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from clinrules.audit.trail.addenda import Assurances, Departure
from clinrules.engine import Pack, PackError
from clinrules.engine.authoring.cases import Case, read_suite
from clinrules.engine.authoring.testing import as_expected
from clinrules.engine.loading.folders import read_files
from clinrules.engine.pack.pack import rule_key
from clinrules.engine.proofs.properties import read_properties


def assurances_of(pack: Pack, cases: Iterable[Case], safety: Mapping[str, str]) -> Assurances:
    return Assurances(
        properties=tuple(stated.says for stated, _ in read_properties(pack, safety)),
        departures=tuple(
            Departure(case=it.example.name, change=_change(pack, it), reason=it.acceptance.reason)
            for it in cases
            if it.acceptance
        ),
    )


def read_assurances(pack: Pack, folder: Path) -> Assurances:
    suite = read_suite(pack, read_files(folder, "tests"))
    if errors := [fault for fault in suite.faults if fault.severity == "error"]:
        raise PackError(errors)
    return assurances_of(pack, suite.cases, read_files(folder, "safety"))


def _change(pack: Pack, case: Case) -> str:
    """Say how a site's accepted result differs from the built-in case's."""
    was, now = as_expected(case.example.expect), as_expected(case.expect)
    lines = [
        f"{key.replace('_', ' ').capitalize()} was {was[key]}, now {now.get(key)}"
        for key in was
        if key not in ("fires", "silent") and was[key] != now.get(key)
    ]
    before, after = set(case.example.expect.fires), set(case.expect.fires)
    for rule_id in sorted(before ^ after):
        rule = pack.rules.get(rule_id)
        title = rule.title if rule else pack.changes[rule_key(rule_id)].label
        lines.append(f"“{title}” {'now' if rule_id in after else 'no longer'} applies")
    return ". ".join(lines)
