"""The only module that calls durable-rules, whose C code checks few bounds.

It is sent only generated names, numbers, and rules of one flat `$and`. With at most 60 such
rules in a ruleset, no case can overflow its 64 waiting tests.
"""

import threading
import weakref
from collections.abc import Sequence

from clinrules.engine.faults import ClinrulesError
from clinrules.engine.matching.circuit import Test

try:
    import durable_rules_engine as durable
except ImportError as error:
    raise ClinrulesError(
        "durable-rules did not load. On Python 3.13 or later, rebuild it with: "
        "CPPFLAGS=-DPyEval_CallObject=PyObject_CallObject "
        "pip install --force-reinstall --no-cache-dir durable-rules==2.0.28"
    ) from error

MAX_RULES = 60


class Shard:
    """Up to `MAX_RULES` rules, each of which fires when all its tests pass."""

    def __init__(self, rules: Sequence[Sequence[Test]]) -> None:
        if len(rules) > MAX_RULES:
            raise ValueError(f"a shard takes at most {MAX_RULES} rules")
        forms = {test.slot: _form(test.constant) for tests in rules for test in tests}
        self.reads = sorted(forms)
        self._fields = "".join(f',"k{slot}":{forms[slot]}' for slot in self.reads)
        matches = [_conjunction(tests) for tests in rules]
        # The last rule always fires, which tells "nothing matched" from a stuck handle.
        matches.append('{"id":"case"}')
        self._sentinel = len(rules)
        named = (
            f'"r{index:02}":{{"all":[{{"m":{match}}}]}}' for index, match in enumerate(matches)
        )
        self._definition = "{" + ",".join(named) + "}"
        self._lock = threading.Lock()
        self._open()

    def fired(self, values: Sequence[float]) -> list[int]:
        """Return the indexes of the rules that fire, given the value of each slot in `reads`."""
        fields = self._fields % tuple(values)
        with self._lock:
            try:
                return self._match(fields)
            except BaseException:
                # A handle that failed half way answers wrongly from then on.
                self._close()
                self._open()
                raise

    def _open(self) -> None:
        self._handle = durable.create_ruleset("shard", self._definition)
        # Deleting a state before one action has been drained frees wild pointers.
        self._match("")
        self._close = weakref.finalize(self, _delete, self._handle)
        self._close.atexit = False

    def _match(self, fields: str) -> list[int]:
        code, state = durable.assert_fact(self._handle, f'{{"id":"case"{fields}}}')
        first = durable.start_action_for_state(self._handle, state)
        hit = first and first[1]
        fired = []
        while hit:  # '{"r12":{"m":<the whole message>}}'
            fired.append(int(hit[3:5]))
            hit = durable.complete_and_start_action(self._handle, state)
        durable.retract_fact(self._handle, '{"id":"case"}')
        if code != 0 or self._sentinel not in fired:
            raise RuntimeError("durable-rules lost the case")
        fired.remove(self._sentinel)
        return fired


def _conjunction(tests: Sequence[Test]) -> str:
    parts = [f'{{"${name}":{{"k{slot}":{_form(limit) % limit}}}}}' for slot, name, limit in tests]
    return parts[0] if len(parts) == 1 else f'{{"$and":[{",".join(parts)}]}}'


def _form(limit: float) -> str:
    """Return how to write a limit, and the numbers that are compared with it."""
    # The C parser refuses an exponent without a decimal point, as in 1e-05.
    return "%s" if isinstance(limit, int) else "%.17e"


def _delete(handle: int) -> None:
    durable.delete_state(handle, "0")
    durable.delete_ruleset(handle)
