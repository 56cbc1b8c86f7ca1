"""Running the server."""

import os
from pathlib import Path
from typing import Annotated, Literal

from typer import BadParameter, Option

from clinrules.api.commands.options import (
    AcuityModel,
    DatabaseUrl,
    Home,
    NoteModel,
    Rules,
    command_group,
)

app = command_group()


@app.command()
def serve(
    host: Annotated[str, Option(envvar="CLINRULES_HOST")] = "127.0.0.1",
    port: Annotated[int, Option(envvar="CLINRULES_PORT", min=0, max=65535)] = 8000,
    workers: Annotated[int, Option(envvar="CLINRULES_WORKERS", min=1)] = 1,
    preload: Annotated[
        bool,
        Option(
            envvar="CLINRULES_PRELOAD",
            help="Load the models before listening, not when the first case with text comes.",
        ),
    ] = True,
    tls_certificate: Annotated[
        Path | None,
        Option(
            envvar="CLINRULES_TLS_CERTIFICATE",
            exists=True,
            dir_okay=False,
            help="A PEM file. With it, the server speaks HTTPS.",
        ),
    ] = None,
    tls_key: Annotated[
        Path | None,
        Option(
            envvar="CLINRULES_TLS_KEY",
            exists=True,
            dir_okay=False,
            help="The certificate's private key, if it has a file of its own.",
        ),
    ] = None,
    log_level: Annotated[
        Literal["info", "warning"],
        Option(envvar="CLINRULES_LOG_LEVEL", help="At warning, requests are not logged."),
    ] = "info",
    cors_origin: Annotated[
        list[str] | None,
        Option(
            envvar="CLINRULES_CORS_ORIGINS",
            help="A site whose pages may call the REST and CDS Hooks routes. It can be repeated.",
        ),
    ] = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
    rules: Rules = None,
    note_model: NoteModel = None,
    acuity_model: AcuityModel = None,
) -> None:
    """Serve the review pages and the REST interface, which /docs describes."""
    if tls_key and not tls_certificate:
        raise BadParameter("--tls-key needs --tls-certificate.")
    # Each worker builds its own application, from the environment.
    options = {
        "CORS_ORIGINS": " ".join(cors_origin or ()),
        "HOME": home,
        "DATABASE_URL": database_url,
        "RULES": rules,
        "NOTE_MODEL": note_model,
        "ACUITY_MODEL": acuity_model,
    }
    os.environ.update({f"CLINRULES_{name}": str(value) for name, value in options.items() if value})
    tls = {"ssl_certfile": tls_certificate, "ssl_keyfile": tls_key}

    from clinrules.api.server.cross_origin import CorsSettings
    from clinrules.api.server.running import run

    CorsSettings()  # A slip is reported once, and not by each worker.
    run(workers, preload=preload, log_level=log_level, host=host, port=port, **tls)
