from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from reference import NUMBERS, Reference, as_files, random_pack, random_values

from clinrules.engine import Engine, Trace, parse_pack


@pytest.mark.parametrize(
    ("seed", "size"), [*enumerate([3, 4, 6, 9, 15, 30] * 4), (98, 70), (99, 130)]
)
def test_every_rule_has_the_truth_that_a_plain_evaluator_gives(seed, size):
    random = Random(seed)
    source = random_pack(random, size)
    engine = Engine(parse_pack(as_files(source)))
    cases = [random_values(random, source) for _ in range(24)]

    with ThreadPoolExecutor(8) as threads:
        verdicts = list(threads.map(engine.decide, cases))

    for values, verdict in zip(cases, verdicts, strict=True):
        reference, trace = Reference(source, values), Trace(engine.pack, values, verdict.trace)
        expected = {rule["id"]: reference.truth(rule["when"]) for rule in source["rules"]}
        assert {
            name: trace.truth(rule.when) for name, rule in engine.pack.rules.items()
        } == expected
        assert verdict.outcome == reference.outcome()


@pytest.mark.parametrize("seed", range(40))
def test_supplying_missing_facts_never_passes_the_most_urgent_possible(seed):
    random = Random(seed)
    source = random_pack(random, 7)
    engine = Engine(parse_pack(as_files(source)))
    for _ in range(10):
        values = random_values(random, source)
        promised = engine.pack.rank(engine.decide(values).most_urgent_possible)
        expected = [name for name, spec in source["facts"].items() if spec.get("expected")]
        for _ in range(10):
            later = {name: random.choice(NUMBERS) for name in expected} | values
            assert engine.pack.rank(Reference(source, later).outcome()) >= promised
