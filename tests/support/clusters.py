"""A PostgreSQL server in a temporary folder, which listens only on a socket there."""

import glob
import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import psycopg

INITDB = shutil.which("initdb") or max(glob.glob("/usr/lib/postgresql/*/bin/initdb"), default=None)


class Cluster:
    def __init__(self):
        self._user = "postgres" if os.getuid() == 0 else None  # The server refuses to run as root.
        self.folder = tempfile.mkdtemp()
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--auth=trust", "--username=tester", "--no-sync", "--encoding=UTF8")
        self.start()

    def start(self):
        options = f"-k {self.folder} -c listen_addresses="
        self._run("pg_ctl", "start", "-l", f"{self.folder}/log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def new_database_url(self):
        name = f"test_{uuid4().hex}"
        with psycopg.connect(
            host=self.folder, user="tester", dbname="postgres", autocommit=True
        ) as admin:
            admin.execute(f"CREATE DATABASE {name}")
        return f"postgresql://tester@/{name}?host={self.folder}"

    def _run(self, name, *arguments):
        command = [Path(INITDB).resolve().with_name(name), "-D", f"{self.folder}/data", *arguments]
        subprocess.run(
            command, user=self._user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(subprocess.CalledProcessError):
            self.crash()
        shutil.rmtree(self.folder)
