"""Checking and testing a pack's folder, and the gate that it must pass to be activated."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import TypeAlias, get_args

from clinrules.api.authoring.codes import code_faults
from clinrules.api.authoring.readers import misread_facts, run_cases
from clinrules.api.decisions.settings import Settings
from clinrules.engine import ClinrulesError, Pack, PackError
from clinrules.engine.authoring.advice import advice
from clinrules.engine.authoring.cases import Suite, read_suite
from clinrules.engine.authoring.testing import Results
from clinrules.engine.authoring.traps import yaml_traps
from clinrules.engine.faults import MAX_FAULTS, Fault, in_order
from clinrules.engine.loading.draft import HEADER, Draft
from clinrules.engine.loading.folders import Part, misnamed_files, read_files
from clinrules.engine.loading.loader import draft_pack
from clinrules.engine.pack.site import BUILT_IN
from clinrules.engine.proofs import Proof, prove, safety_faults

Files: TypeAlias = Mapping[str, str]


@dataclass(frozen=True)
class Checked:
    pack: Pack
    """Whole only if there are no errors."""
    suite: Suite
    safety: Files
    faults: list[Fault]
    proofs: tuple[Proof, ...] = ()

    @property
    def errors(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.severity == "error"]

    def with_proofs(self) -> "Checked":
        proofs = () if self.errors else tuple(prove(self.pack, self.safety))
        refuted = [proof.fault for proof in proofs if proof.fault]
        return replace(self, faults=self.faults + refuted, proofs=proofs)


def check_folder(folder: Path, settings: Settings) -> Checked:
    """Find every fault in a pack's rules, tests and safety properties, in one pass."""
    faults: list[Fault] = []
    rules, tests, safety = (read_files(folder, part, faults) for part in get_args(Part))
    draft = draft_pack(rules)
    draft.faults += faults + misnamed_files(folder)
    return check_draft(draft, tests, safety, settings)


def check_draft(draft: Draft, tests: Files, safety: Files, settings: Settings) -> Checked:
    if HEADER not in draft.places or any(fault.code == "too-large" for fault in draft.faults):
        return Checked(draft.pack, Suite(), safety, in_order(draft.faults))
    suite = read_suite(draft.pack, tests)
    found = filter(draft.is_new, _further_faults(draft, suite, safety, settings))
    return Checked(draft.pack, suite, safety, in_order([*draft.faults, *islice(found, MAX_FAULTS)]))


def _further_faults(
    draft: Draft, suite: Suite, safety: Files, settings: Settings
) -> Iterator[Fault]:
    misread, unread = misread_facts(draft, settings)
    yield from misread
    yield from advice(draft, unread)
    yield from code_faults(draft)
    for sheet in suite.sheets:
        if not sheet.name.startswith(BUILT_IN):
            yield from yaml_traps(sheet)
    for fault in (*suite.faults, *safety_faults(draft.pack, safety)):
        # What a site's own fault does to the built-in files would only bury that fault.
        if not (draft.faults and fault.file.startswith(BUILT_IN)):
            yield fault


def pass_gate(folder: Path, settings: Settings) -> tuple[Checked, Results]:
    """Raise unless the pack is sound, proved, and passes its tests.

    The folder is read once, so the pack that is returned is the very one that passed.
    """
    checked = check_folder(folder, settings)
    if checked.errors:
        raise PackError(checked.errors)
    results = run_cases(checked.pack, checked.suite, settings)
    if not results.cases:
        raise ClinrulesError(f"There are no test cases under {folder / 'tests'}.")
    if results.failures:
        raise PackError(results.failures)
    if (checked := checked.with_proofs()).errors:
        raise PackError(checked.errors)
    return checked, results
