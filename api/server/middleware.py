"""What every request passes: an id, the limit on open requests, a log line and its metrics."""

import logging
import re
import time
from uuid import uuid4

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from clinrules.api.http import metrics
from clinrules.api.http.errors import Kind, Refusal, respond
from clinrules.api.http.limits import Limits
from clinrules.api.server.logs import request_id

# A caller's own id is kept only in a form that cannot spell a patient's name or number.
_OWN_ID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))
_PROBES = frozenset(("/health", "/health/live", "/health/ready", "/metrics"))
_BYTES_A_PLACE = 250_000  # A large body takes more places, which bounds memory too.
_CALLER_LEFT = 499
_log = logging.getLogger(__name__)


class RequestMiddleware:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._places = limits.max_open_requests
        self._kept_for_small_bodies = limits.max_open_requests // 2
        self._largest_body = limits.max_body_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, start, status = Request(scope), time.perf_counter(), None
        own_id = request.headers.get("x-request-id", "")
        this_id = own_id if _OWN_ID.fullmatch(own_id) else str(uuid4())
        request_id.set(this_id)

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                headers["x-request-id"] = this_id
                headers.setdefault("cache-control", "no-store")
                headers.setdefault("x-content-type-options", "nosniff")
            await send(message)

        places = arrived = 0

        def make_room(body_bytes: int) -> None:
            nonlocal places
            wanted = 1 + min(body_bytes, self._largest_body) // _BYTES_A_PLACE
            if wanted > places:
                kept = self._kept_for_small_bodies if wanted > 1 else 0
                if self._places + places <= kept and scope["path"] not in _PROBES:
                    raise Refusal(Kind.OVERLOADED, "Too many requests are open.", retry_after=1)
                self._places, places = self._places + places - wanted, wanted

        async def receive_counting() -> Message:  # A body need not declare its length.
            nonlocal arrived
            message = await receive()
            arrived += len(message.get("body", b""))
            make_room(arrived)
            return message

        try:
            make_room(int(request.headers.get("content-length", 0)))
            await self._app(scope, receive_counting, send_with_headers)
        except ClientDisconnect:
            pass
        except Exception as error:  # noqa: BLE001
            response = await respond(request, error)
            if status is None:
                await response(scope, receive, send_with_headers)
        finally:
            self._places += places
            _observe(request, status or _CALLER_LEFT, time.perf_counter() - start)


def _observe(request: Request, status: int, seconds: float) -> None:
    # Only the route's template: a caller's mistake could put patient text in a path or a query.
    route = getattr(request.scope.get("route"), "path", None) or "other"
    method = request.method if request.method in _METHODS else "other"
    metrics.requests.labels(method, route, status).inc()
    metrics.request_seconds.labels(route).observe(seconds)
    if problem := getattr(request.state, "problem", None):
        metrics.problems.labels(problem).inc()
    if route not in _PROBES or status != 200:
        fields = {
            "method": method,
            "route": route,
            "status": status,
            "ms": round(1000 * seconds, 1),
            "actor": getattr(request.state, "actor", None),
            "problem": problem,
        }
        _log.info("request", extra={"fields": fields})
