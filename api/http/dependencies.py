"""What a route can ask for. Name the caller before the body, so that a key is checked first."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from limits import RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter

from clinrules.api.decisions.case import MAX_CASE_BYTES
from clinrules.api.decisions.triager import Triager
from clinrules.api.http.errors import Kind, ProblemWriter, Refusal
from clinrules.api.http.limits import Limits
from clinrules.api.http.queue import DecisionQueue
from clinrules.audit.access.api_keys import Caller, Keys, Role
from clinrules.audit.index import Index
from clinrules.audit.trail.database import StorageError
from clinrules.engine import Pack

_IDEMPOTENCY_KEY = r'^(?:[!#-~]{1,200}|"[ !#-~]{1,200}")$'  # Printable ASCII, bare or in quotes.
_KEY_SECONDS = 10  # Callers must not pile up behind a database that has gone silent.
_bearer = HTTPBearer(auto_error=False, description="A key from `clinrules keys add`.")


class Services:
    """What the routes of one worker share."""

    def __init__(self, triager: Triager, limits: Limits) -> None:
        self.triager = triager
        self.limits = limits
        self.index = Index(triager.trail)
        self.queue = DecisionQueue(triager, limits)
        self._keys = Keys(triager.trail)
        # Threads of their own, so that a key never waits behind a report.
        self._key_threads = ThreadPoolExecutor(4, "clinrules-keys")
        self._rate = RateLimitItemPerMinute(limits.max_requests_per_minute)
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    async def holder(self, key: str) -> Caller | None:
        """Ask the database each time, so that a revoked key stops at once on every server."""
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(_KEY_SECONDS):
                return await loop.run_in_executor(self._key_threads, self._keys.holder, key)
        except TimeoutError:
            raise StorageError("The audit database did not answer in time.") from None

    async def close(self) -> None:
        await self.queue.close()
        self._key_threads.shutdown()

    async def admit(self, actor: str) -> None:
        """Count a request against its caller's rate."""
        if not await self._limiter.hit(self._rate, actor):
            window = await self._limiter.get_window_stats(self._rate, actor)
            wait = max(1, math.ceil(window.reset_time - time.time()))
            detail = f"A caller may send {self._rate.amount:,} requests a minute."
            raise Refusal(Kind.RATE_LIMITED, detail, retry_after=wait)


def services(request: Request) -> Services:
    shared: Services = request.app.state.services
    return shared


def allowing(*roles: Role) -> Callable[..., Awaitable[Caller]]:
    """Return a dependency that gives the key's holder, who must have one of the roles."""

    async def caller(
        request: Request,
        credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
    ) -> Caller:
        shared = services(request)
        holder = credentials and await shared.holder(credentials.credentials)
        if not holder:
            detail = 'Send a key from "clinrules keys add" as "Authorization: Bearer KEY".'
            raise Refusal(Kind.UNAUTHENTICATED, detail)
        request.state.actor = holder.actor
        if holder.role not in roles:
            raise Refusal(Kind.FORBIDDEN, f"This needs a key with the role {' or '.join(roles)}.")
        await shared.admit(holder.actor)
        return holder

    return caller


def errors_as(write: ProblemWriter) -> Any:
    """Return a dependency for a router whose standard has an error body of its own."""

    async def choose(request: Request) -> None:
        request.state.write_problem = write

    return Depends(choose)


async def _read(request: Request, limit: int) -> bytes:
    too_large = Refusal(Kind.TOO_LARGE, f"The body can have at most {limit:,} bytes.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    seconds, body = services(request).limits.max_body_seconds, bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except TimeoutError:
        raise Refusal(Kind.BODY_TOO_SLOW, f"Send the body within {seconds:g} seconds.") from None
    return bytes(body)


async def _body(request: Request) -> bytes:
    return await _read(request, min(MAX_CASE_BYTES, services(request).limits.max_body_bytes))


async def _large_body(request: Request) -> bytes:
    return await _read(request, services(request).limits.max_body_bytes)


async def _triager(request: Request) -> Triager:
    return services(request).triager


def _triage_pack(request: Request) -> Pack:
    return services(request).triager.current().pack


async def _queue(request: Request) -> DecisionQueue:
    return services(request).queue


async def _idempotency_key(
    key: Annotated[
        str | None,
        Header(
            alias="Idempotency-Key",
            pattern=_IDEMPOTENCY_KEY,
            description="Makes a retry safe: the same key and body give the first answer again.",
        ),
    ] = None,
) -> str | None:
    return key and key.strip('"')


Decider = Annotated[Caller, Depends(allowing(Role.INTEGRATOR, Role.ADMIN))]
Reader = Annotated[Caller, Depends(allowing(Role.INTEGRATOR, Role.REVIEWER, Role.ADMIN))]
AnyCaller = Annotated[Caller, Depends(allowing(*Role))]
Body = Annotated[bytes, Depends(_body)]
LargeBody = Annotated[bytes, Depends(_large_body)]
IdempotencyKey = Annotated[str | None, Depends(_idempotency_key)]
SharedTriager = Annotated[Triager, Depends(_triager)]
TriagePack = Annotated[Pack, Depends(_triage_pack)]
Queue = Annotated[DecisionQueue, Depends(_queue)]
