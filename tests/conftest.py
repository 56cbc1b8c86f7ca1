import glob
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest
from playwright.sync_api import sync_playwright

from clinrules import Settings, Triager


@pytest.fixture(scope="session", autouse=True)
def _no_settings_from_outside(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("CLINRULES_")]:
            patch.delenv(name)
        patch.setenv("CLINRULES_HOME", str(tmp_path_factory.mktemp("default-home")))
        yield


@pytest.fixture(scope="session")
def triager(tmp_path_factory):
    return Triager(Settings(home=tmp_path_factory.mktemp("home")))


def program(name, *patterns):
    """Find a program. Its tests are skipped on a machine without it, but never in CI."""
    found = shutil.which(name) or max(
        (p for each in patterns for p in glob.glob(each)), default=None
    )
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return Path(found).resolve()


@pytest.fixture(scope="session")
def postgres_socket():
    binaries = program("initdb", "/usr/lib/postgresql/*/bin/initdb").parent
    user = "postgres" if os.getuid() == 0 else None  # The server refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(name, *arguments):
            command = [binaries / name, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--auth=trust", "--username=tester", "--no-sync", "--encoding=UTF8")
        run("pg_ctl", "start", "-l", f"{folder}/log", "-o", f"-k {folder} -c listen_addresses=")
        yield folder
        run("pg_ctl", "stop", "-m", "immediate")


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/audit.sqlite"
    socket, name = request.getfixturevalue("postgres_socket"), f"test_{uuid4().hex}"
    with psycopg.connect(host=socket, user="tester", dbname="postgres", autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    return f"postgresql://tester@/{name}?host={socket}"


@pytest.fixture(scope="session")
def browser():
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        yield page
