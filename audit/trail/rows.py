"""A record or an addendum as a sealed row and an erasable text, and back."""

import json
import secrets
import zlib
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple, TypeAlias

from pydantic_core import from_json
from sqlalchemy import case, func, select

from clinrules.audit.trail.addenda import KINDS, Addendum, Detail, Redaction
from clinrules.audit.trail.format_0002 import Json, is_0002, upgraded
from clinrules.audit.trail.record import INPUT, Record
from clinrules.audit.trail.sealing import text_digest
from clinrules.audit.trail.tables import block_keys, entries, patient_texts
from clinrules.audit.trail.text_keys import SALT_LENGTH, PatientText, opened
from clinrules.engine import Pack, Remark

DECISION = "decision"

Row: TypeAlias = dict[str, Any]
"""An entry joined with its patient text, its body as JSON."""

_IN_BODY = {
    *("pack", "is_triage", "text_fields", "stated", "implied"),
    *("verdict", "versions", "reference", "follows", "names", "names_sent"),
}
_REMARKS = ("concerns", "remarks")
_WITHOUT_QUOTES: dict[str, Any] = {"evidence": {"__all__": {"text"}}}

_other = entries.alias("other")
_last_redaction = select(func.max(_other.c.position)).where(
    _other.c.subject == case((entries.c.kind == DECISION, entries.c.id), else_=entries.c.subject),
    _other.c.kind == Redaction.kind,
)
_text_is_gone = entries.c.text_digest.is_not(None) & patient_texts.c.content.is_(None)
ENTRIES = select(
    entries,
    block_keys.c.block_key,
    patient_texts.c.text_key,
    patient_texts.c.content,
    case((_text_is_gone, _last_redaction.scalar_subquery())).label("redacted_at"),
).select_from(
    entries.outerjoin(patient_texts, patient_texts.c.entry_id == entries.c.id).outerjoin(
        block_keys, block_keys.c.block == patient_texts.c.block
    )
)


class Draft(NamedTuple):
    """An entry that has no place in the chain yet."""

    entry: dict[str, Any]
    patient_text: PatientText | None


def decision_draft(record: Record) -> Draft:
    # Evidence is sealed as offsets, and a remark on the input without its words.
    verdict = record.verdict
    remarks = [each.text for each in (*verdict.concerns, *verdict.remarks) if each.code == INPUT]
    if remarks:
        wordless = {name: tuple(map(_wordless, getattr(verdict, name))) for name in _REMARKS}
        record = record.model_copy(update={"verdict": verdict.model_copy(update=wordless)})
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
    text = {"request": record.request, "origin": record.origin and vars(record.origin)}
    return _draft(entry, text | {"remarks": remarks} if remarks else text)


def _wordless(remark: Remark) -> Remark:
    return remark.model_copy(update={"text": ""}) if remark.code == INPUT else remark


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
    salt, content = secrets.token_hex(SALT_LENGTH // 2), json.dumps(text)
    return Draft(
        entry | {"text_digest": text_digest(salt, content)},
        PatientText(entry["id"], salt, content),
    )


def compressed(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {**entry, "body": zlib.compress(entry["body"].encode())}


def decompressed(stored: Mapping[Any, Any]) -> Row:
    try:
        body = zlib.decompress(stored["body"]).decode()
    except (zlib.error, TypeError, UnicodeDecodeError):
        body = ""  # It then fails its seal, which names the entry.
    row = {**stored, "body": body, **opened(stored)}
    del row["block_key"], row["text_key"]
    return row


def contents(row: Row, pack_of: Callable[[str], Pack]) -> tuple[Json, Json | None]:
    """Return a decision's body, and its request and origin unless they were redacted."""
    body, text = from_json(row["body"]), json.loads(row["content"] or "null")
    if is_0002(body):
        body, text = upgraded(body, text, pack_of(row["pack"]))
    words = iter(text.pop("remarks", ()) if text else ())
    for remark in (each for name in _REMARKS for each in body["verdict"].get(name, ())):
        if remark["code"] == INPUT and not (text and remark["text"]):
            remark["text"] = next(words, "A remark on the input was removed with its text.")
    return body, text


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
