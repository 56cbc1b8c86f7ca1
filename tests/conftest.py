import os
import shutil

import pytest
from clusters import INITDB, Cluster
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


def installed(name, path):
    """A program's tests are skipped on a machine without it, but never in CI."""
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


@pytest.fixture(scope="session")
def postgres():
    installed("PostgreSQL", INITDB)
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/audit.sqlite"
    return request.getfixturevalue("postgres").new_database_url()


@pytest.fixture(scope="module")
def browser():
    """While it is open, Playwright's event loop lets no asynchronous test run."""
    chromium = installed("Chromium", shutil.which("chromium"))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        yield page
