from contextlib import ExitStack
from typing import NamedTuple
from uuid import uuid4

import pytest
from playwright.sync_api import expect
from servers import Server

from clinrules import Settings, Triager
from clinrules.api.web.demo_visits import fill
from clinrules.audit.access.accounts import Accounts, join_path
from clinrules.audit.access.api_keys import Role

expect.set_options(timeout=30_000)  # As long as a click waits. A busy machine needs over 5 s.


class Site(NamedTuple):
    url: str
    triager: Triager
    first_link: str


@pytest.fixture(scope="session")
def site(tmp_path_factory, triager):
    """A real server on a demonstration trail."""
    home = tmp_path_factory.mktemp("site")
    with Server(home) as server:
        own = Triager(Settings(home=home))
        own.assessor.models = triager.assessor.models
        list(fill(own, visits=120, seed=0))
        url = server.url
        assert "token=" not in server.log.read_text()
        yield Site(url, own, (home / "first-administrator.txt").read_text().strip())


@pytest.fixture
def visit(site, browser):
    """Return a function that opens a browser, signed in with a role. No page may log an error."""
    with ExitStack() as contexts:
        complaints = []

        def open_page(role=None):
            page = contexts.enter_context(browser.new_context(base_url=site.url)).new_page()
            page.on("pageerror", complaints.append)
            page.on("dialog", complaints.append)
            page.on("request", lambda it: it.url.startswith(site.url) or complaints.append(it.url))
            page.on("console", lambda it: "status of 4" in it.text or complaints.append(it.text))
            if role:
                page.name, page.password = f"{role}-{uuid4().hex[:6]}", "four plain words together"
                page.goto(
                    join_path(Accounts(site.triager.trail).invite(page.name, Role(role), "t"))
                )
                page.get_by_label("Password, of").fill(page.password)
                page.get_by_label("The same again").fill(page.password)
                page.get_by_role("button", name="Save and sign in").click()
                page.get_by_role("button", name="Sign out").wait_for()
            return page

        yield open_page
        assert complaints == []
