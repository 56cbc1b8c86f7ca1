"""A CDS Hooks client: its keys, its tokens and its calls."""

import time
from uuid import uuid4

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from clinrules.api.standards import examples
from clinrules.api.standards.examples import bundle

PUBLIC, ISSUER = "https://triage.invalid/ed", "https://ehr.invalid"
FHIR, HL7, SERVICE = "/v1/fhir/triage", "/v1/hl7/triage", "/cds-services/esi-triage"
EC_KEY, STRANGERS_KEY = (ec.generate_private_key(ec.SECP384R1()) for _ in range(2))
RSA_KEY = rsa.generate_private_key(65537, 2048)


def signed(path, key=EC_KEY, algorithm="ES384", header=None, **changes):
    now = int(time.time())
    claims = {"iss": ISSUER, "aud": PUBLIC + path, "iat": now, "exp": now + 300, "jti": uuid4().hex}
    claims = {name: value for name, value in (claims | changes).items() if value is not None}
    if key is not None:
        key = jwt.PyJWK(jwt.get_algorithm_by_name(algorithm).to_jwk(key, as_dict=True), algorithm)
    token = jwt.encode(claims, key, algorithm, {"kid": "ec", **(header or {})})
    return {"Authorization": f"Bearer {token}"}


def hook_call(observations=(), notes=(), **prefetch):
    searches = {"observations": bundle(*observations), "notes": bundle(*notes)}
    prefetch = examples.HOOK_CALL["prefetch"] | searches | prefetch
    return examples.HOOK_CALL | {"hookInstance": str(uuid4()), "prefetch": prefetch}


def card_for(client, call, **options):
    [card] = client.post(SERVICE, json=call, **options).raise_for_status().json()["cards"]
    return card


def is_empty_nowhere(node):
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return node not in (None, "", [], {}) and all(map(is_empty_nowhere, children))
