"""The bounded queue between requests and the `Triager`.

Requests that arrive while others are being decided go in the next call together, and share one
commit. None is held back to fill a group. A case's work is the length of its text. Ordinary cases,
longer notes, very long ones and batches each have a lane with its own thread, since a case that
has begun runs to its end. Within a lane, callers and sizes of case take turns by work.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Hashable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from math import inf
from typing import NamedTuple, TypeAlias

from clinrules.api.decisions.case import TEXT_FIELDS, Case
from clinrules.api.decisions.in_force import UnknownPack
from clinrules.api.decisions.intake import Intake
from clinrules.api.decisions.triager import Submission, Triager
from clinrules.api.http import metrics
from clinrules.api.http.errors import Kind, Refusal
from clinrules.api.http.fair_queue import FairQueue, Places
from clinrules.api.http.limits import Limits
from clinrules.audit.trail.database import StorageError
from clinrules.audit.trail.record import Record, now
from clinrules.engine import ClinrulesError

MEDIUM_TEXT, LONG_TEXT = 2_000, 10_000
"""Characters in a case from which it takes the lane of that name."""
_WORK_OF_A_CASE, _WORK_OF_A_GROUP = 200, 4_000  # In characters of text that take as long.
_CASES_IN_A_PART = 8
_GIVE_WAY_SECONDS = 0.25
_log = logging.getLogger(__name__)


Result: TypeAlias = Record | Exception
_Recorder: TypeAlias = Callable[[Sequence[Submission], str | None], list[Result]]


class _Waiting(NamedTuple):
    submission: Submission
    pack: str | None
    work: int
    result: asyncio.Future[Result]


def _flow(submission: Submission) -> tuple[str, int]:
    """One key often carries a whole hospital, so its short cases must pass its own long ones."""
    return submission.actor, _work_of(submission).bit_length()


def _work_of(submission: Submission) -> int:
    return _WORK_OF_A_CASE + _text_length(submission.case)


class Lane:
    def __init__(self, name: str, record: _Recorder, room: int) -> None:
        self.places = Places(room)
        self.idle = asyncio.Event()
        self.idle.set()
        self._record = record
        self._waiting = FairQueue[_Waiting]()
        self._thread = ThreadPoolExecutor(1, f"clinrules-{name}")
        self._working: asyncio.Task[None] | None = None
        self._queued = metrics.queued_cases.labels(name)
        self._commits = metrics.commit_cases.labels(name)

    def add(
        self, submission: Submission, flow: Hashable, pack: str | None = None
    ) -> asyncio.Future[Result]:
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        work = _work_of(submission)
        self._waiting.add(_Waiting(submission, pack, work, result), flow, work)
        self._queued.inc()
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
            group = self._next_group()
            submissions, pack = [each.submission for each in group], group[0].pack
            results = await loop.run_in_executor(self._thread, self._record, submissions, pack)
            for waiting, result in zip(group, results, strict=True):
                if not waiting.result.cancelled():
                    waiting.result.set_result(result)
            self._queued.dec(len(group))
            self._commits.observe(len(group))
        self.idle.set()

    def _next_group(self) -> list[_Waiting]:
        """One commit holds the decisions of one pack, and none is answered before it."""
        group = [self._waiting.pop()]
        room = _WORK_OF_A_GROUP - group[0].work
        while self._waiting and (next_up := self._waiting.peek()).pack == group[0].pack:
            if (room := room - next_up.work) < 0:
                break
            group.append(self._waiting.pop())
        return group


class DecisionQueue:
    def __init__(self, triager: Triager, limits: Limits) -> None:
        self._triager = triager
        self._live = Lane("live", self._record, limits.max_queued_cases)
        self._medium = Lane("medium", self._record, limits.max_queued_cases)
        self._long = Lane("long", self._record, limits.max_open_batches)
        self._batch = Lane("batch", self._record, limits.max_open_batches)
        self._failed_at = -inf

    @property
    def seconds_since_failure(self) -> float:
        """Since the trail refused a commit, if it has taken none after that."""
        return time.monotonic() - self._failed_at

    async def decide(
        self, case: object, actor: str, idempotency_key: str | None = None, pack: str | None = None
    ) -> Record:
        """Return a case's record once it is committed, or raise why there is none."""
        submission, length = Submission(case, actor, idempotency_key), _text_length(case)
        is_live, is_long = length < MEDIUM_TEXT, length >= LONG_TEXT
        lane = self._live if is_live else self._long if is_long else self._medium
        if not lane.places.has_room_for(flow := _flow(submission)):
            raise Refusal(Kind.OVERLOADED, "Too many cases are waiting.", retry_after=1)
        with lane.places.taken_by(flow):
            result = await lane.add(submission, flow, pack)
        if isinstance(result, Exception):
            raise result
        return result

    async def decide_batch(self, submissions: Sequence[Submission]) -> list[Result]:
        """Decide a few cases at a time, taking turns with other batches."""
        if not submissions:
            return []
        actor = submissions[0].actor
        if not self._batch.places.has_room_for(actor):
            raise Refusal(Kind.OVERLOADED, "Too many batches are open.", retry_after=10)
        results: list[Result] = []
        with self._batch.places.taken_by(actor):
            while part := submissions[len(results) : len(results) + _CASES_IN_A_PART]:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._live.idle.wait(), _GIVE_WAY_SECONDS)
                # One flow keeps the order, in which a case may reassess an earlier one.
                results += await asyncio.gather(*(self._batch.add(each, actor) for each in part))
                if isinstance(results[-1], StorageError):  # The rest would only wait to fail.
                    results += [results[-1]] * (len(submissions) - len(results))
        return results

    async def close(self) -> None:
        for lane in (self._live, self._medium, self._long, self._batch):
            await lane.close()

    def _record(self, group: Sequence[Submission], pack: str | None) -> list[Result]:
        start = now()
        try:
            results: list[Result] = list(self._triager.record(group, pack))
        except StorageError as error:
            self._failed_at = time.monotonic()
            return [error] * len(group)
        except UnknownPack as error:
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
                self._failed_at = -inf
        return results


def _text_length(case: object) -> int:
    fields = (
        case.texts if isinstance(case, Case) else case.fields if isinstance(case, Intake) else case
    )
    if not isinstance(fields, Mapping):
        return 0
    return sum(len(text) for name in TEXT_FIELDS if isinstance(text := fields.get(name), str))
