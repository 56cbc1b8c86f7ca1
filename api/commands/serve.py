"""Running the REST server."""

import os
from typing import Annotated

from typer import Option, echo

from clinrules.api.commands.options import (
    AcuityModel,
    DatabaseUrl,
    Home,
    NoteModel,
    Rules,
    command_group,
)
from clinrules.api.service import Triager
from clinrules.audit.keys import Keys

app = command_group()


@app.command()
def serve(
    host: Annotated[str, Option(envvar="CLINRULES_HOST")] = "127.0.0.1",
    port: Annotated[int, Option(envvar="CLINRULES_PORT", min=0, max=65535)] = 8000,
    workers: Annotated[int, Option(envvar="CLINRULES_WORKERS", min=1)] = 1,
    home: Home = None,
    database_url: DatabaseUrl = None,
    rules: Rules = None,
    note_model: NoteModel = None,
    acuity_model: AcuityModel = None,
) -> None:
    """Serve the REST interface. Every route but /health needs a key."""
    import uvicorn

    # Each worker builds its own application, from the environment.
    options = {
        "HOME": home,
        "DATABASE_URL": database_url,
        "RULES": rules,
        "NOTE_MODEL": note_model,
        "ACUITY_MODEL": acuity_model,
    }
    os.environ.update({f"CLINRULES_{name}": str(value) for name, value in options.items() if value})
    os.environ.setdefault("OMP_NUM_THREADS", str(max(1, (os.cpu_count() or 1) // workers)))

    triager = Triager()
    if workers > 1:
        triager.assessor.models()  # Fail once, here, rather than in every worker.
    if not Keys(triager.trail.database).holders():
        echo("No keys yet. Make one: clinrules keys add NAME --role integrator", err=True)
    triager.trail.database.close()
    del triager
    uvicorn.run(
        "clinrules.api.rest.app:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        access_log=False,  # A caller's mistake could put patient text in a URL.
        timeout_worker_healthcheck=60,
    )
