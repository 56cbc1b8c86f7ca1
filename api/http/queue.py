"""The bounded queue between requests and the `Triager`.

Requests that arrive while others are being decided go in the next call together, and share one
commit. None is held back to fill a group. Ordinary cases, very long notes and batches each have a
lane with its own thread, so that a nurse never waits behind either of the last two.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import groupby, islice
from operator import itemgetter
from typing import TypeAlias

from clinrules.api.decisions.case import TEXT_FIELDS, Case
from clinrules.api.decisions.in_force import UnknownPack
from clinrules.api.decisions.intake import Intake
from clinrules.api.decisions.triager import Submission, Triager
from clinrules.api.http import metrics
from clinrules.api.http.errors import Kind, Refusal
from clinrules.api.http.limits import Limits
from clinrules.audit.trail.database import StorageError
from clinrules.audit.trail.record import Record, now
from clinrules.engine import ClinrulesError

LONG_TEXT = 10_000
"""Characters in a case from which it leaves the live lane."""
_GIVE_WAY_SECONDS = 0.25
_log = logging.getLogger(__name__)


Result: TypeAlias = Record | Exception
_Recorder: TypeAlias = Callable[[Sequence[Submission], str | None], list[Result]]


class Lane:
    def __init__(self, name: str, record: _Recorder, group_size: int) -> None:
        self.group_size = group_size
        self.cases = 0
        self.idle = asyncio.Event()
        self.idle.set()
        self._record = record
        self._waiting: deque[tuple[Submission, asyncio.Future[Result], str | None]] = deque()
        self._thread = ThreadPoolExecutor(1, f"clinrules-{name}")
        self._working: asyncio.Task[None] | None = None
        self._queued = metrics.queued_cases.labels(name)
        self._commits = metrics.commit_cases.labels(name)

    def add(self, submission: Submission, pack: str | None = None) -> asyncio.Future[Result]:
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((submission, result, pack))
        self._count(1)
        if self.idle.is_set():
            self.idle.clear()
            self._working = asyncio.create_task(self._work())
        return result

    async def close(self) -> None:
        await self.idle.wait()
        self._thread.shutdown()

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            pack, run = next(groupby(islice(self._waiting, self.group_size), itemgetter(2)))
            size = len(list(run))  # One commit holds the decisions of one pack.
            group, futures, _ = zip(*(self._waiting.popleft() for _ in range(size)), strict=True)
            results = await loop.run_in_executor(self._thread, self._record, group, pack)
            for future, result in zip(futures, results, strict=True):
                if not future.cancelled():
                    future.set_result(result)
            self._count(-size)
            self._commits.observe(size)
        self.idle.set()

    def _count(self, change: int) -> None:
        self.cases += change
        self._queued.inc(change)


class DecisionQueue:
    def __init__(self, triager: Triager, limits: Limits) -> None:
        self._triager, self._limits = triager, limits
        self._live = Lane("live", self._record, group_size=16)
        self._long = Lane("long", self._record, group_size=1)
        self._batch = Lane("batch", self._record, group_size=8)
        self._open_batches = 0

    async def decide(
        self, case: object, actor: str, idempotency_key: str | None = None, pack: str | None = None
    ) -> Record:
        """Return a case's record once it is committed, or raise why there is none."""
        if _text_length(case) < LONG_TEXT:
            lane, room = self._live, self._limits.max_queued_cases
        else:
            lane, room = self._long, self._limits.max_open_batches
        if lane.cases >= room:
            raise Refusal(Kind.OVERLOADED, "Too many cases are waiting.", retry_after=1)
        result = await lane.add(Submission(case, actor, idempotency_key), pack)
        if isinstance(result, Exception):
            raise result
        return result

    async def decide_batch(self, submissions: Sequence[Submission]) -> list[Result]:
        """Decide a few cases at a time, taking turns with other batches."""
        if self._open_batches >= self._limits.max_open_batches:
            raise Refusal(Kind.OVERLOADED, "Too many batches are open.", retry_after=10)
        self._open_batches += 1
        results: list[Result] = []
        try:
            while part := submissions[len(results) : len(results) + self._batch.group_size]:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._live.idle.wait(), _GIVE_WAY_SECONDS)
                results += await asyncio.gather(*map(self._batch.add, part))
                if isinstance(results[-1], StorageError):  # The rest would only wait to fail.
                    results += [results[-1]] * (len(submissions) - len(results))
        finally:
            self._open_batches -= 1
        return results

    async def close(self) -> None:
        for lane in (self._live, self._long, self._batch):
            await lane.close()

    def _record(self, group: Sequence[Submission], pack: str | None) -> list[Result]:
        start = now()
        try:
            results: list[Result] = list(self._triager.record(group, pack))
        except (StorageError, UnknownPack) as error:
            return [error] * len(group)
        except ClinrulesError as error:  # A model or the pack: nothing that the caller can mend.
            _log.error("%s", error)
            return [Refusal(Kind.INTERNAL_ERROR, "The server's log has the cause.")] * len(group)
        except Exception as error:  # noqa: BLE001
            # Nothing was committed. One case must not fail those that came beside it.
            return [error] if len(group) == 1 else [self._record([each], pack)[0] for each in group]
        for record in {each.id: each for each in results if isinstance(each, Record)}.values():
            if record.recorded_at >= start:  # A retry gives an older record, counted then.
                metrics.count(record)
        return results


def _text_length(case: object) -> int:
    fields = (
        case.texts if isinstance(case, Case) else case.fields if isinstance(case, Intake) else case
    )
    if not isinstance(fields, Mapping):
        return 0
    return sum(len(text) for name in TEXT_FIELDS if isinstance(text := fields.get(name), str))
