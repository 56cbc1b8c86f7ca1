"""Whether the tables of keys and accounts are as the trail's entries left them."""

from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Row, select

from clinrules.audit.access.api_keys import Role
from clinrules.audit.access.changes import Holding, Kind, credential_of, holdings
from clinrules.audit.trail.format_0002 import is_0002
from clinrules.audit.trail.tables import accounts, api_keys, chain_head, entries
from clinrules.audit.trail.trail import IS_DECISION, Trail

_REMEDIES = {"key": "Revoke it", "account": "Remove it"}


def access_faults(trail: Trail) -> Iterator[str]:
    stored: dict[tuple[Kind, str], tuple[Row[Any], str | None]] = {}
    with trail.database.snapshot() as connection:
        end = connection.scalar(select(chain_head.c.position))
        for row in connection.execute(select(api_keys)):
            stored["key", row.name] = row, row.digest
        for row in connection.execute(select(accounts)):
            stored["account", row.name] = row, row.password_hash
    recorded = holdings(trail, entries.c.position <= end)
    for kind, name in sorted(recorded.keys() - stored.keys()):
        if not recorded[kind, name].ended_at:
            yield f"The {kind} {name!r} is gone, and no entry records that. Add it again."
    for (kind, name), (row, secret) in stored.items():
        holding = recorded.get((kind, name))
        if not holding and kind == "key" and _decided_in_format_0002(trail, row):
            continue
        if cause := _difference(trail, row, secret, holding):
            yield f"The {kind} {name!r} {cause}. {_REMEDIES[kind]}."


def _difference(
    trail: Trail, row: Row[Any], secret: str | None, holding: Holding | None
) -> str | None:
    if not holding or holding.ended_at:
        return "was added, and no entry records that"
    if row.role != holding.role:
        return f"has the role {row.role!r}, but was given {holding.role!r}"
    if row.generation != holding.generation:
        return "was made to pass for another holder of its name"
    is_other = secret and holding.credential not in (None, credential_of(trail, secret))
    if is_other or bool(secret) != holding.has_secret:
        return "has a secret that no entry records"
    return None


def _decided_in_format_0002(trail: Trail, key: Row[Any]) -> bool:
    """That format could store a key without its entry. Its sealed decisions vouch for its name."""
    if (key.role, key.generation) != (Role.INTEGRATOR, 1):
        return False
    first = next(trail.rows(IS_DECISION, entries.c.actor == f"key:{key.name}"), None)
    return bool(first and is_0002(from_json(trail.trusted(first)["body"])))
