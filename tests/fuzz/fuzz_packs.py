"""Fuzz the loader, the condition parser and the tools behind them, outside CI.

pip install atheris
python tests/fuzz/fuzz_packs.py -max_total_time=60
"""

import re
import sys
from contextlib import suppress
from pathlib import Path

import atheris  # type: ignore  # Untyped, and installed only for fuzzing.

sys.path.append(str(Path(__file__).parents[1] / "support"))

with atheris.instrument_imports(include=["clinrules.engine"], exclude=["clinrules.engine.proofs"]):
    from clinrules.engine import ClinrulesError, Engine
    from clinrules.engine.authoring.cases import read_suite
    from clinrules.engine.authoring.diff import differences
    from clinrules.engine.authoring.testing import run_suite
    from clinrules.engine.loading.loader import draft_pack

from packs import FILES
from sites import TESTS, site, site_files

from clinrules.api.authoring.gate import check_draft
from clinrules.api.authoring.junit import junit_xml
from clinrules.api.decisions.settings import Settings
from clinrules.audit.report.assurances import assurances_of
from clinrules.audit.report.manual import render_manual

SEEDS = [site_files() | TESTS, FILES | {"tests/own.yaml": TESTS["tests/own.yaml"]}]
TOKEN = re.compile(r"[\w.]+|\s+|.")
# Coverage cannot see inside the YAML parser, so the input picks from the format's own words.
WORDS = [
    *sorted({word for text in SEEDS[0].values() for word in TOKEN.findall(text)}),
    *("", "[]", "{}", "''", "' '", "[[a]]", "{a: b}", "&a ", "*a", "!!set ", "---\n", "? ", "|\n"),
    *("not ", " is stated", "1e999", "nan", "-1", "9" * 30, "“", "”", "\t", "\0", "\u2028", " #"),
]
ORIGINAL, SETTINGS = site(), Settings()


def mutated(data):
    source = atheris.FuzzedDataProvider(data)
    files = dict(source.PickValueInList(SEEDS))
    while source.remaining_bytes():
        name = source.PickValueInList(sorted(files))
        tokens = TOKEN.findall(files[name]) or [""]
        words = [at for at, token in enumerate(tokens) if token[:1].isalnum()] or [0]
        at, how = source.PickValueInList(words), source.ConsumeIntInRange(0, 7)
        typed = source.ConsumeUnicodeNoSurrogates(4) if how == 0 else source.PickValueInList(WORDS)
        tokens[at : at + (source.ConsumeIntInRange(0, 12) if how == 1 else 1)] = [typed]
        files[name] = "".join(tokens)
    tests = {name: files.pop(name) for name in list(files) if "tests/" in name}
    return files, tests


def check(data):
    files, tests = mutated(data)
    with suppress(ClinrulesError):
        draft = draft_pack(files)
        suite = read_suite(pack := draft.pack, tests)
        faults = draft.faults + suite.faults
        if sum(data) % 8 == 0:  # The solver takes most of the time of a whole check.
            faults += check_draft(draft, tests, {}, SETTINGS).faults
        assert all(fault.line >= 1 and fault.column >= 1 and str(fault) for fault in faults)
        if not draft.faults:
            results = run_suite(Engine(pack), suite)
            assert all(each.owner for each in results.conditions) and junit_xml(results)
            assert all(each.headline for each in differences(ORIGINAL, pack))
            assert render_manual(pack, assurances_of(pack, suite.cases, {}))


if __name__ == "__main__":
    limits = ["-max_total_time=60", "-max_len=18", "-timeout=10"]
    atheris.Setup([sys.argv[0], *limits, *sys.argv[1:]], check)
    atheris.Fuzz()
