import json
from contextlib import contextmanager
from uuid import uuid4

import jwt
import pytest
from fastapi.testclient import TestClient
from hooks import EC_KEY, ISSUER, PUBLIC, RSA_KEY

from clinrules.api.server.app import create_app
from clinrules.audit.access.api_keys import Keys, Role


@pytest.fixture(scope="module")
def worker(triager, tmp_path_factory):
    keys = [
        jwt.algorithms.ECAlgorithm.to_jwk(EC_KEY.public_key(), as_dict=True) | {"kid": "ec"},
        jwt.algorithms.RSAAlgorithm.to_jwk(RSA_KEY.public_key(), as_dict=True) | {"kid": "rsa"},
    ]
    path = tmp_path_factory.mktemp("keys") / "ehr.json"
    path.write_text(json.dumps({"keys": keys}))
    key = Keys(triager.trail).add(f"standards-{uuid4().hex[:8]}", Role.INTEGRATOR)

    @contextmanager
    def started(**settings):
        with pytest.MonkeyPatch.context() as patch:
            for name, value in settings.items():
                patch.setenv(f"CLINRULES_{name}", value)
            patch.setenv("CLINRULES_PUBLIC_URL", PUBLIC)
            patch.setenv("CLINRULES_CDS_ISSUERS", json.dumps({ISSUER: str(path)}))
            with TestClient(
                create_app(triager), headers={"Authorization": f"Bearer {key}"}
            ) as client:
                patch.undo()
                yield client

    return started


@pytest.fixture(scope="module")
def client(worker):
    with worker() as client:
        yield client
