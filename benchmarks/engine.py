"""Time the rules alone, and zen-engine on equivalent rules.

    python benchmarks/engine.py

Times are medians of processor time. Each call gets cases that the engine has not seen, after a
warm-up on others, as in a server that has been running for a while.
"""

import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

from claims import ordinary_claims

from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import Engine, load_pack, settle
from clinrules.engine.loading.folders import read_files

CASES = 1000


def timed(call: Callable[[Any], Any], inputs: list[Any]) -> tuple[float, list[Any]]:
    """Return the median in milliseconds, and the answers."""
    milliseconds, answers = [], []
    for each in inputs:
        start = time.process_time()
        answer = call(each)
        milliseconds.append(1000 * (time.process_time() - start))
        answers.append(answer)
    return statistics.median(milliseconds), answers


def beside_zen(title: str, engine: Engine, cases: list[dict]) -> tuple[str, str, str]:
    from zen_rules import zen_decision

    decision = zen_decision(engine.pack)
    ours, outcomes = timed(engine.outcome, cases)
    theirs, others = timed(lambda case: decision.evaluate(case)["result"].get("outcome"), cases)
    if outcomes != others:
        raise RuntimeError("the two engines give different outcomes")
    measured = f"{ours:.3f} ms; zen-engine takes {theirs / ours:.1f} times as long"
    return f"{title}, the outcome alone", "ahead of zen-engine", measured


def rows() -> Iterator[tuple[str, str, str]]:
    from clinrules.engine.proofs import never_true, prove

    pack = load_pack(BUILT_IN_RULES)
    building, [engine] = timed(Engine, [pack])
    yield "Building the engine", "", f"{building:.0f} ms"

    cases = list(ordinary_claims(pack, 3 * CASES))
    for title, part in (("first", cases[:CASES]), ("next", cases[CASES : 2 * CASES])):
        settling, _ = timed(lambda claims: settle(engine, claims).verdict.outcome, part)
        yield f"`settle`, the {title} {CASES:,} cases", "", f"{settling:.2f} ms"

    values = [{name: fact.value for name, fact in claims} for claims in cases[2 * CASES :]]
    yield beside_zen("ESI", engine, values)
    news2 = Engine(load_pack(BUILT_IN_RULES.with_name("news2")))
    fields = [{name: case[name] for name in case.keys() & news2.pack.facts} for case in values]
    yield beside_zen("NEWS2", news2, fields)

    searching, _ = timed(never_true, [pack])
    yield "Finding conditions that never hold", "", f"{searching / 1000:.2f} s"
    proving, _ = timed(lambda files: prove(pack, files), [read_files(BUILT_IN_RULES, "safety")])
    yield "Proving the ESI pack's safety properties", "", f"{proving / 1000:.1f} s"


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
