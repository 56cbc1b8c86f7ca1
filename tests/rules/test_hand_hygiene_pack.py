from packs import run_tests

from clinrules.api.hygiene.settings import BUILT_IN_PACK
from clinrules.engine import load_pack
from clinrules.engine.loading.folders import read_files
from clinrules.engine.proofs import prove


def test_every_rule_is_tested_and_every_case_passes():
    results = run_tests(BUILT_IN_PACK)
    assert (results.failures, results.untested_rules) == ([], [])


def test_missing_coverage_is_provably_never_a_failure():
    proofs = prove(load_pack(BUILT_IN_PACK), read_files(BUILT_IN_PACK, "safety"))
    assert [proof.status for proof in proofs] == ["proved"] * 3
