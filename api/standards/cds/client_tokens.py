"""Checking a CDS client's JWT against the keys that its issuer gave us beforehand."""

import json
import logging
import time
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import jwt

from clinrules.api.http.errors import Kind, Refusal
from clinrules.audit.access.tokens import Tokens
from clinrules.engine import ClinrulesError

ALGORITHMS = [f"{family}{bits}" for family in ("ES", "RS", "PS") for bits in (256, 384, 512)]
CLOCK_SKEW_SECONDS = 60
MAX_LIFETIME_SECONDS = 86_400
_CAUSES: dict[type[Exception], str] = {
    jwt.ExpiredSignatureError: "it has expired",
    jwt.ImmatureSignatureError: "it is not valid yet",
    jwt.InvalidAudienceError: '"aud" must be the full public URL of the endpoint called',
    jwt.MissingRequiredClaimError: 'it needs "iss", "aud", "exp", "iat" and "jti"',
}
_NOT_TRUSTED = "it is not signed with a configured issuer's key"
_log = logging.getLogger(__name__)


def keys_in(path: Path) -> list[dict[str, Any]]:
    """Read the file each time, so that a key is added or withdrawn without a restart."""
    try:
        return _keys(path.expanduser().read_bytes())
    except OSError as error:
        raise ClinrulesError(f"{path}: {error.strerror}") from None
    except (jwt.PyJWTError, AttributeError, TypeError, ValueError):
        raise ClinrulesError(
            f'{path} must be a JWK Set of public keys, each with a "kid".'
        ) from None


@lru_cache(maxsize=64)
def _keys(content: bytes) -> list[dict[str, Any]]:
    key_set = json.loads(content)
    jwt.PyJWKSet.from_dict(key_set)
    if any("d" in each or "k" in each or "kid" not in each for each in key_set["keys"]):
        raise ValueError
    return list(key_set["keys"])


def issuer_of(token: str, audience: str, issuers: Mapping[str, Path], spent: Tokens) -> str:
    """Return who signed a token, which is good for one call to any worker."""
    try:
        claims = _verified(token, audience, issuers)
    except (jwt.PyJWTError, ArithmeticError, RecursionError, TypeError, ValueError) as error:
        raise _refusal(_CAUSES.get(type(error), _NOT_TRUSTED)) from None
    expires = int(claims["exp"])
    if expires > time.time() + MAX_LIFETIME_SECONDS:
        raise _refusal("it must expire within a day")
    if not spent.claim(json.dumps([claims["iss"], claims["jti"]]), expires + CLOCK_SKEW_SECONDS):
        raise _refusal('its "jti" has been used before')
    return str(claims["iss"])


def _verified(token: str, audience: str, issuers: Mapping[str, Path]) -> dict[str, Any]:
    header = jwt.get_unverified_header(token)
    issuer = jwt.decode(token, options={"verify_signature": False}).get("iss", "")
    if str(header.get("typ")).upper() != "JWT":
        raise _refusal('its header needs "typ": "JWT"')
    try:
        keys = keys_in(issuers[issuer]) if issuer in issuers else []
    except ClinrulesError as error:
        _log.error("%s", error)
        keys = []
    key = next((each for each in keys if each["kid"] == header.get("kid")), None)
    algorithm = header.get("alg")
    if not key or algorithm not in ALGORITHMS or key.get("alg", algorithm) != algorithm:
        raise _refusal(_NOT_TRUSTED)
    return jwt.decode(
        token,
        jwt.PyJWK(key, algorithm),  # An RSA key that names no algorithm would be held to RS256.
        algorithms=ALGORITHMS,
        audience=audience,
        issuer=issuer,
        leeway=CLOCK_SKEW_SECONDS,
        options={"require": ["iss", "aud", "exp", "iat", "jti"]},
    )


def _refusal(cause: str) -> Refusal:
    return Refusal(Kind.UNAUTHENTICATED, f"The JWT was refused: {cause}.")
