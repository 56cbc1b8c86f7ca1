"""A record as a sealed row and an erasable text, and back."""

import json
import secrets
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from clinrules.audit.record import Record, new_id, now
from clinrules.audit.sealing import text_digest

DECISION, VIEW = "decision", "view"

_QUOTES: dict[str, Any] = {"evidence": {"__all__": {"text"}}}
_WITHOUT_QUOTES: dict[str, Any] = {
    "facts": {"__all__": {**_QUOTES, "outranked": {"__all__": _QUOTES}}}
}


class Draft(NamedTuple):
    """An entry that has no place in the chain yet."""

    entry: dict[str, Any]
    patient_text: dict[str, str] | None = None


def decision_draft(record: Record) -> Draft:
    # Evidence is stored as offsets, so the request is the only place with the patient's words.
    body = record.model_dump_json(
        include={"text_fields", "facts", "verdict", "versions"}, exclude=_WITHOUT_QUOTES
    )
    salt, content = secrets.token_hex(16), json.dumps(record.request)
    entry = {
        "id": record.id,
        "kind": DECISION,
        "subject": None,
        "actor": record.actor,
        "recorded_at": _stamp(record.recorded_at),
        "occurred_at": _stamp(record.occurred_at),
        "pack": record.versions.rules,
        "body": body,
        "text_digest": text_digest(salt, content),
    }
    return Draft(entry, {"entry_id": record.id, "salt": salt, "content": content})


def view_draft(decision_id: str, actor: str) -> Draft:
    unused = dict.fromkeys(("occurred_at", "pack", "text_digest"))
    about = {"id": new_id(), "kind": VIEW, "subject": decision_id, "actor": actor}
    return Draft({**about, **unused, "recorded_at": _stamp(now()), "body": "{}"})


def record_from(row: Mapping[Any, Any]) -> Record:
    """Rebuild a record from an entry joined with its patient text."""
    body, request = json.loads(row["body"]), json.loads(row["content"])
    for fact in body["facts"].values():
        for each in (fact, *fact.get("outranked", ())):
            for evidence in each["evidence"]:
                evidence["text"] = request[evidence["field"]][evidence["start"] : evidence["end"]]
    columns = {name: row[name] for name in ("id", "actor", "recorded_at", "occurred_at")}
    return Record(**columns, **body, request=request)


def _stamp(moment: datetime) -> str:
    """Write a time so that text order is time order."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")
