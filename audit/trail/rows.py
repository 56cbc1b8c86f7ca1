"""A record or an addendum as a sealed row and an erasable text, and back."""

import json
import secrets
import zlib
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple, TypeAlias

from pydantic_core import from_json

from clinrules.audit.trail.addenda import KINDS, Addendum, Detail
from clinrules.audit.trail.format_0002 import Json, is_0002, upgraded
from clinrules.audit.trail.record import Record
from clinrules.audit.trail.sealing import text_digest
from clinrules.engine import Pack

DECISION = "decision"

Row: TypeAlias = dict[str, Any]
"""An entry joined with its patient text, its body as JSON."""

_IN_BODY = {
    *("pack", "is_triage", "text_fields", "stated", "implied"),
    *("verdict", "versions", "reference", "follows"),
}
_WITHOUT_QUOTES: dict[str, Any] = {"evidence": {"__all__": {"text"}}}


class Draft(NamedTuple):
    """An entry that has no place in the chain yet."""

    entry: dict[str, Any]
    patient_text: dict[str, str] | None


def decision_draft(record: Record) -> Draft:
    # Evidence is stored as offsets, so the request is the only place with the patient's words.
    entry = {
        "id": record.id,
        "kind": DECISION,
        "subject": record.encounter,
        "actor": record.actor,
        "recorded_at": stamp(record.recorded_at),
        "occurred_at": stamp(record.occurred_at),
        "pack": record.versions.rules,
        "body": record.model_dump_json(include=_IN_BODY, exclude=_quotes_in(record)),
    }
    return _draft(
        entry, {"request": record.request, "origin": record.origin and vars(record.origin)}
    )


def _quotes_in(record: Record) -> dict[str, Any]:
    """Name the words of all evidence, however deep its fact is set aside."""
    quotes, facts = _WITHOUT_QUOTES, list(record.stated.values())
    while facts := [each for fact in facts for each in fact.outranked]:
        quotes = _WITHOUT_QUOTES | {"outranked": {"__all__": quotes}}
    return {"stated": {"__all__": quotes}}


def addendum_draft(addendum: Addendum[Detail], pack: str | None = None) -> Draft:
    entry = {
        "id": addendum.id,
        "kind": addendum.detail.kind,
        "subject": addendum.subject,
        "actor": addendum.actor,
        "recorded_at": stamp(addendum.recorded_at),
        "occurred_at": None,
        "pack": pack,
        "body": addendum.detail.model_dump_json(),
    }
    return _draft(entry, addendum.comment or None)


def _draft(entry: dict[str, Any], text: object) -> Draft:
    if text is None:
        return Draft(entry | {"text_digest": None}, None)
    salt, content = secrets.token_hex(16), json.dumps(text)
    return Draft(
        entry | {"text_digest": text_digest(salt, content)},
        {"entry_id": entry["id"], "salt": salt, "content": content},
    )


def compressed(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {**entry, "body": zlib.compress(entry["body"].encode())}


def decompressed(stored: Mapping[Any, Any]) -> Row:
    try:
        body = zlib.decompress(stored["body"]).decode()
    except (zlib.error, TypeError, UnicodeDecodeError):
        body = ""  # It then fails its seal, which names the entry.
    return {**stored, "body": body}


def contents(row: Row, pack_of: Callable[[str], Pack]) -> tuple[Json, Json | None]:
    """Return a decision's body, and its request and origin unless they were redacted."""
    body, text = from_json(row["body"]), json.loads(row["content"] or "null")
    return upgraded(body, text, pack_of(row["pack"])) if is_0002(body) else (body, text)


def record_from(row: Row, pack_of: Callable[[str], Pack]) -> Record:
    body, text = contents(row, pack_of)
    if text is None:
        body |= {"text_fields": (), "request": {}, "redacted": True}
    else:
        body |= text
        facts = list(body["stated"].values())
        for fact in facts:
            facts += fact.get("outranked", ())
            for quote in fact["evidence"]:
                quote["text"] = text["request"][quote["field"]][quote["start"] : quote["end"]]
    columns = {name: row[name] for name in ("id", "actor", "recorded_at", "occurred_at")}
    return Record(**columns, **body, encounter=row["subject"])


def addendum_from(row: Row) -> Addendum[Detail]:
    return Addendum(
        KINDS[row["kind"]].model_validate_json(row["body"]),
        row["actor"],
        row["subject"],
        json.loads(row["content"] or '""'),
        row["id"],
        datetime.fromisoformat(row["recorded_at"]),
    )


def stamp(moment: datetime) -> str:
    """Write a time so that text order is time order."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")
