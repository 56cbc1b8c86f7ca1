"""The application: its routers and pages, around one `Triager`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache, partial

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from clinrules.api.decisions.recording import SOFTWARE_VERSION
from clinrules.api.decisions.triager import Triager
from clinrules.api.http.dependencies import Services
from clinrules.api.http.errors import add_problem_handlers
from clinrules.api.http.limits import Limits
from clinrules.api.hygiene import routes as hygiene
from clinrules.api.rest import decisions, listing, pack, triage
from clinrules.api.server import health
from clinrules.api.server.cross_origin import CorsSettings, CrossOrigin
from clinrules.api.server.housekeeping import housekeeping
from clinrules.api.server.middleware import RequestMiddleware
from clinrules.api.server.openapi import describe
from clinrules.api.server.readiness import Readiness
from clinrules.api.standards import routes as standards
from clinrules.api.web.app import add_pages

ROUTERS = (
    triage.router,
    listing.router,
    decisions.router,
    standards.router,
    hygiene.router,
    pack.router,
    health.router,
)


def create_app(triager: Triager, limits: Limits | None = None) -> FastAPI:
    services = Services(triager, limits or Limits())

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with housekeeping(services.index, triager.settings.retention_days):
            yield
            await services.close()

    app: FastAPI = FastAPIOffline(
        title="clinrules",
        version=SOFTWARE_VERSION,
        lifespan=lifespan,
        redoc_url=None,
        static_url="/docs/assets",
        swagger_ui_parameters={"validatorUrl": None},
        generate_unique_id_function=lambda route: route.name,
        # Where a site has set OpenTelemetry up, these would export URLs and error messages.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.services = services
    app.state.readiness = Readiness(triager.trail, services.queue)
    add_problem_handlers(app)
    for router in ROUTERS:
        app.include_router(router)
    add_pages(app, services)
    app.add_middleware(RequestMiddleware, limits=services.limits)
    # The last one added is the outermost, so a browser can read a 500 or a 503 too.
    if origins := CorsSettings().cors_origins:
        app.add_middleware(CrossOrigin, origins=origins)
    document = lru_cache(maxsize=1)(partial(describe, app))
    app.openapi = lambda: document(*triager.packs.refresh().by_name().values())  # type: ignore[method-assign]
    return app
