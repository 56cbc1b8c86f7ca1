"""A decision of format 0002 in today's shape. It is sealed, so it is never rewritten.

That format merged implied facts with stated ones, kept concerns and warnings as sentences alone,
and held the origin inside the request.
"""

import re
from typing import Any

from clinrules.audit.trail.record import INPUT
from clinrules.engine import Pack, Remark
from clinrules.engine.deciding.trace import Trace
from clinrules.engine.deciding.verdict import IMPOSSIBLE, NO_OUTCOME
from clinrules.engine.pack.pack import PLACEHOLDER

Json = dict[str, Any]

_ORIGIN = "imported"
# What the engine's own sentences said, with the kind and the code that they have today.
_SENTENCES = {
    r"^The \w+ is provisional without ": ("incomplete", "missing-fact"),
    r"^(?!The column).* was not used: it (must be|is not possible)": ("recheck", IMPOSSIBLE),
    r" is reported as .* was used\.": ("reading", "conflict"),
    r"^The text leaves ": ("reading", "doubtful-finding"),
    r"^This encounter stood at ": ("clinical", "less-urgent-than-before"),
    r"^An earlier entry of this encounter ": ("clinical", "untrusted-history"),
}


def is_0002(body: Json) -> bool:
    return "stated" not in body


def upgraded(body: Json, request: Json | None, pack: Pack) -> tuple[Json, Json | None]:
    """Return the body and the patient's text, which is None once it is redacted."""
    facts, verdict = body.pop("facts"), body["verdict"]
    implied = _implied(facts, pack)
    stated = {
        name: _set_aside(fact) if name in implied else fact
        for name, fact in facts.items()
        if name not in implied or "outranked" in fact
    }
    trace = Trace(pack, {name: fact["value"] for name, fact in facts.items()}, verdict["trace"])
    verdict["concerns"] = [_typed(text, trace) for text in verdict.pop("review_reasons")]
    verdict["remarks"] = [
        {key: typed[key] for key in Remark.model_fields}
        for typed in (_typed(text, trace) for text in verdict.pop("warnings"))
    ]
    if body.get("follows") and body["follows"]["changes"] is None:  # That was another caller's.
        body["follows"] |= {"decision": None, "outcome": None}
    body |= {"pack": pack.header.name, "is_triage": pack.is_numbered}
    text = None if request is None else {"origin": request.pop(_ORIGIN, None), "request": request}
    return body | {"stated": stated, "implied": implied}, text


def _implied(facts: Json, pack: Pack) -> dict[str, str]:
    true = [name for name, fact in facts.items() if fact["value"] is True]
    derived = {name for name in true if facts[name]["source"] == "derived"}
    implied: dict[str, str] = {}
    for name in true:  # Claims came first, and an extractor may derive a claim of its own.
        for other in () if name in implied else derived.intersection(pack.implied[name][1:]):
            implied.setdefault(other, name)
    return {name: implied[name] for name in facts if name in implied}


def _set_aside(fact: Json) -> Json:
    first, *others = fact["outranked"]
    return {**first, "outranked": others}


def _typed(text: str, trace: Trace) -> Json:
    pack = trace.pack
    if text == pack.header.undecided:
        return {"kind": "reading", "code": NO_OUTCOME, "facts": [], "text": text}
    for rule in trace.walk.deciding + trace.walk.advising:
        wording = ".*".join(map(re.escape, PLACEHOLDER.split(rule.because)[::2]))
        if re.fullmatch(wording, text, re.IGNORECASE):
            facts = trace.deciding_facts(rule.when)
            return {"kind": "clinical", "code": rule.id, "facts": facts, "text": text}
    known = (typed for said, typed in _SENTENCES.items() if re.search(said, text))
    kind, code = next(known, ("reading", INPUT))
    named = [
        name
        for name, spec in (pack.facts.items() if code in (IMPOSSIBLE, "conflict") else ())
        if re.match(rf"{re.escape(spec.label)} (of -?\d|was not used|is reported)", text)
    ]
    return {"kind": kind, "code": code, "facts": named, "text": text}
