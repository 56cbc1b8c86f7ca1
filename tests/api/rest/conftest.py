from contextlib import ExitStack
from uuid import uuid4

import pytest
from fastapi.testclient import TestClient
from servers import bearer

from clinrules.api.http.limits import Limits
from clinrules.api.server.app import create_app
from clinrules.audit.access.api_keys import Keys, Role


@pytest.fixture
def serving():
    """Return a function that opens a client on an application in this process."""
    with ExitStack() as clients:

        def open_client(triager, **limits):
            def key(role="integrator"):
                return bearer(Keys(triager.trail).add(uuid4().hex, Role(role)))

            client = TestClient(create_app(triager, Limits(**limits)), headers=key())
            client.key = key
            return clients.enter_context(client)

        yield open_client


@pytest.fixture
def client(serving, triager):
    return serving(triager)
