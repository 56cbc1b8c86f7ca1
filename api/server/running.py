"""Running the application under uvicorn, in one process or several."""

import gc
import logging
import os
import ssl
import sys
from contextlib import suppress
from functools import partial
from socket import socket
from tempfile import TemporaryDirectory
from typing import Any

from starlette.types import ASGIApp
from uvicorn import Config, Server
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from clinrules.api.decisions.case import Case
from clinrules.api.decisions.settings import Settings
from clinrules.api.decisions.storage import open_trail
from clinrules.api.decisions.triager import Triager
from clinrules.api.http.limits import Limits
from clinrules.api.private_files import open_private
from clinrules.api.server import logs
from clinrules.api.standards.settings import CdsSettings
from clinrules.api.web.provider import ProviderSettings
from clinrules.audit.access.accounts import Accounts, join_path
from clinrules.audit.access.api_keys import Keys
from clinrules.engine import ClinrulesError
from clinrules.extractors.inference.cores import cores

FIRST_LINK_FILE = "first-administrator.txt"
_log = logging.getLogger(__name__)


def run(workers: int, *, preload: bool, log_level: str, **listening: Any) -> None:
    """Serve until a signal comes, and then until every accepted request is answered."""
    config = Config(
        partial(_application, preload=preload),
        factory=True,
        workers=workers,
        log_config=logs.configuration(log_level),
        access_log=False,  # It would hold each URL as it was sent.
        server_header=False,
        http="h11",  # httptools saves under 0.1 ms, and would take headers of any size.
        h11_max_incomplete_event_size=64 * 1024,
        loop="asyncio",  # uvloop measured no faster.
        ws="none",
        timeout_keep_alive=75,  # Longer than a proxy's usual 60 s, so that the proxy closes first.
        timeout_worker_healthcheck=20,
        **listening,
    )
    if config.ssl_certfile:
        _check_certificate(config)
    first_link = _prepare()
    if workers == 1:
        with suppress(KeyboardInterrupt):  # uvicorn raises it again once it has shut down.
            _OneWorker(config, first_link).run()
        return
    os.environ.setdefault("OMP_NUM_THREADS", str(max(1, cores() // workers)))
    with TemporaryDirectory(prefix="clinrules-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        listener = config.bind_socket()
        _announce(first_link, config, listener.getsockname()[1])
        supervisor = Multiprocess(config, sockets=[listener])
        supervisor.run()
    if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
        sys.exit(STARTUP_FAILURE)


class _OneWorker(Server):
    def __init__(self, config: Config, first_link: str | None) -> None:
        super().__init__(config)
        self._first_link = first_link

    async def startup(self, sockets: list[socket] | None = None) -> None:
        await super().startup(sockets)
        _announce(self._first_link, self.config, self.servers[0].sockets[0].getsockname()[1])


def _announce(first_link: str | None, config: Config, port: int) -> None:
    """Logs are collected and widely read, so the link goes to a file that only its owner reads."""
    file = Settings().home / FIRST_LINK_FILE
    if not first_link:
        with suppress(OSError):
            file.unlink()
        return
    host = "localhost" if config.host in ("0.0.0.0", "::") else config.host
    host = f"[{host}]" if ":" in host else host
    base = CdsSettings().base or f"{'https' if config.is_ssl else 'http'}://{host}:{port}"
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with open_private(file) as output:
            output.write(f"{base}{join_path(first_link)}\n")
    except OSError:
        _log.warning("No administrator yet. Make one: clinrules users add NAME --role admin")
    else:
        _log.warning("No administrator yet. The link that creates one is in %s", file)


def _prepare() -> str | None:
    """Refuse bad settings and migrate, once. Return the first administrator's token, if needed."""
    Limits()
    CdsSettings.from_environment()
    ProviderSettings.checked()
    trail = open_trail(Settings())
    trail.check()
    if not Keys(trail).holders():
        _log.warning("No keys yet. Make one: clinrules keys add NAME --role integrator")
    first_link = Accounts(trail).first_link()
    trail.database.close()
    return first_link


def _check_certificate(config: Config) -> None:
    try:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(str(config.ssl_certfile), config.ssl_keyfile, password="")
    except ssl.SSLError:
        raise ClinrulesError(
            "TLS needs a PEM certificate and its own private key, with no passphrase."
        ) from None


def _application(*, preload: bool) -> ASGIApp:
    """Build one worker's application from the environment. It listens only after this returns."""
    from clinrules.api.server.app import create_app

    try:
        limits, triager = Limits(), Triager(serving=True)
        if preload:  # Nothing is recorded, and no caller waits for the models' first run.
            triager.assessor.assess(Case.parse({"note": "Sore throat for two days."}), "warm-up")
        for name in triager.packs.outdated():
            _log.warning(
                "The active %s lacks the installed one's changes. Activate it again.", name
            )
        app = create_app(triager, limits)
    except (ClinrulesError, OSError) as error:
        _log.error("%s", error)
        sys.exit(STARTUP_FAILURE)
    gc.collect()
    gc.freeze()  # A full collection would otherwise walk the libraries while a caller waits.
    return app
