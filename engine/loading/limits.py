"""Bounds on a pack's size, far above any real one's, so that none takes long to compile."""

from collections.abc import Iterator, Sized

from clinrules.engine.pack.conditions import Compare, walk
from clinrules.engine.pack.pack import Pack

MAX_FACTS = 2_000
MAX_NAMES = 10_000
MAX_IMPLICATIONS = 10_000
MAX_PHRASES = 20_000
MAX_CODES = 50_000
MAX_LABELS = 2_000
MAX_TESTS = 50_000


def excess(pack: Pack) -> str | None:
    """Name the first limit that a pack passes. Each count is cheap once those before it hold."""
    passed = (f"{most:,} {what}" for what, most, count in _counts(pack) if count > most)
    return next(passed, None)


def _counts(pack: Pack) -> Iterator[tuple[str, int, int]]:
    facts = pack.facts.values()
    yield "facts", MAX_FACTS, len(facts)
    others: tuple[Sized, ...] = (
        pack.thresholds,
        pack.columns,
        pack.groups,
        pack.derived,
        pack.counts,
        pack.alerts,
        pack.rules,
    )
    yield "rules and other names", MAX_NAMES, sum(map(len, others))
    yield 'names under "implies"', MAX_IMPLICATIONS, sum(len(spec.implies) for spec in facts)
    yield "phrases", MAX_PHRASES, sum(len(spec.phrases) for spec in facts)
    yield "codes", MAX_CODES, sum(1 for spec in facts for _ in spec.codes.pairs())
    yield "labels of numbers", MAX_LABELS, sum(len(spec.labels) for spec in facts)
    tests = sum(map(len, pack.implied.values())) + sum(map(len, pack.members.values()))
    for when in pack.conditions().values():
        for _, part in walk(when):
            tests += 1
            if isinstance(part, Compare):
                column = pack.columns.get(part.operand)
                rows = len(column.table.rows) if column else 1
                tests += rows * (1 + len(pack.members.get(part.name, ())))
    yield "tests, with its tables, counts and implications written out", MAX_TESTS, tests
