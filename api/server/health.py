"""Whether the server is alive and ready, and its metrics."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from clinrules.api.http import metrics
from clinrules.api.http.dependencies import AnyCaller
from clinrules.engine import Frozen

router = APIRouter(tags=["Operations"])


class Health(Frozen):
    status: Literal["ok"] = "ok"


@router.get("/health/live")
async def liveness() -> Health:
    """Answer 200 while the process runs, whatever the database does. Needs no key."""
    return Health()


@router.get("/health", name="health")
@router.get("/health/ready")
def readiness(request: Request) -> Health:
    """Answer 200 when the models are loaded and the trail can be written. Needs no key."""
    request.app.state.readiness.check()
    return Health()


@router.get("/metrics", response_class=PlainTextResponse)
def get_metrics(_: AnyCaller) -> Response:
    """Return Prometheus metrics, summed over this server's workers."""
    return Response(metrics.exposition(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
