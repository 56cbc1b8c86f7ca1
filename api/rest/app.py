"""The application: its routers, around one `Triager`."""

from fastapi import FastAPI

from clinrules.api.assessor import SOFTWARE_VERSION
from clinrules.api.rest import decisions
from clinrules.api.rest.dependencies import Services
from clinrules.api.rest.limits import Limits
from clinrules.api.rest.problems import add_problem_handlers
from clinrules.api.service import Triager


def create_app(triager: Triager | None = None, limits: Limits | None = None) -> FastAPI:
    if triager is None:
        triager = Triager()
        triager.assessor.models()  # The server must not report ready before it is.
    app = FastAPI(title="clinrules", version=SOFTWARE_VERSION, docs_url=None, redoc_url=None)
    app.state.services = Services(triager, limits or Limits())
    add_problem_handlers(app)
    app.include_router(decisions.router)

    @app.get("/health")
    def health() -> dict[str, str]:
        triager.trail.check_head(triager.trail.head())
        return {"status": "ok"}

    return app
