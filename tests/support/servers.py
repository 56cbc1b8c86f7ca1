"""A real server, started as a user starts it."""

import json
import os
import re
import signal
import subprocess
import time
from contextlib import suppress
from uuid import uuid4

import httpx
from command import COMMAND, environment


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


class Server:
    """It starts at once, and `url` waits until it listens, so that several can start together."""

    def __init__(self, home, *options, **variables):
        self.log = home / f"server-{uuid4().hex}.log"
        self._workers = int(
            options[options.index("--workers") + 1] if "--workers" in options else 1
        )
        with self.log.open("w") as output:
            self.process = subprocess.Popen(
                [COMMAND, "serve", "--port", "0", *map(str, options)],
                env=environment(home, **variables),
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    @property
    def url(self):
        while True:
            log = self.log.read_text()
            address = re.search(r"running on (https?://\S+)", log)
            if address and log.count("startup complete") >= self._workers:
                return address[1]
            assert self.process.poll() is None, log
            time.sleep(0.1)

    def client(self, key, **options):
        return httpx.Client(
            base_url=self.url, headers=bearer(key), timeout=60, trust_env=False, **options
        )

    def lines(self):
        return [json.loads(line) for line in self.log.read_text().splitlines()]

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(30)
        if self.process.poll() is None:
            self.kill()
