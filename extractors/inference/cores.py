"""Sharing out the processor: one case uses several cores, and several cases get one each."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import cache
from typing import TypeVar

# Beyond these, a case's small matrices and Python's own lock leave further cores waiting.
MOST_CORES_FOR_A_CASE, MOST_CASES_AT_ONCE = 4, 8

has_one_core = ContextVar("has_one_core", default=False)
Item = TypeVar("Item")
Result = TypeVar("Result")


@cache
def cores() -> int:
    """Count those that this process may use, within a container's quota and `OMP_NUM_THREADS`."""
    from joblib import cpu_count

    asked = os.environ.get("OMP_NUM_THREADS", "")
    return int(min(cpu_count(), int(asked)) if asked.isdecimal() and int(asked) else cpu_count())


def in_parallel(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    threads = min(cores(), len(items), MOST_CASES_AT_ONCE)
    if threads < 2:
        return [work(item) for item in items]
    # Each call has its own threads, so that a waiting nurse never queues behind a batch.
    with ThreadPoolExecutor(threads, initializer=has_one_core.set, initargs=(True,)) as pool:
        return list(pool.map(work, items))
