"""Unpacking and validating FHIR R4 resources, and following the references between them."""

import re
from collections import Counter
from datetime import date, datetime
from typing import Any, NamedTuple

from fhir.resources.R4B.documentreference import DocumentReference
from fhir.resources.R4B.encounter import Encounter
from fhir.resources.R4B.observation import Observation
from fhir.resources.R4B.patient import Patient
from pydantic import ValidationError

from clinrules.api.decisions.case import InvalidCase, Problem
from clinrules.api.standards.chart.spans import Span

MAX_RESOURCES = 2_000
MAX_NESTING = 5
# R4B is R4 for these four; the library has no R4 of its own.
_MODELS = {model.__name__: model for model in (Patient, Encounter, Observation, DocumentReference)}
_TYPE_AND_ID = re.compile(r"(?:^|/)([A-Z][A-Za-z]+/[^/]+)(?:/_history/[^/]+)?$")


class Entry(NamedTuple):
    place: str
    """Its FHIRPath, such as `Bundle.entry[2].resource`."""
    resource: Any
    full_url: str | None

    @property
    def reference(self) -> str | None:
        own = self.resource.id and f"{type(self.resource).__name__}/{self.resource.id}"
        return own or self.full_url


def invalid(place: str, cause: str) -> InvalidCase:
    return InvalidCase([Problem((place,), cause)])


class Resources:
    """Only what triage reads is validated, so that a flaw in anything else refuses no patient."""

    def __init__(self) -> None:
        self.doubts: list[str] = []
        self.passed_over: Counter[str] = Counter()
        self._entries: list[Entry] = []
        self._aliases: dict[str, str] = {}
        self._subjects: dict[str, str] = {}
        self._count = 0

    def of(self, kind: type) -> list[Entry]:
        return [entry for entry in self._entries if isinstance(entry.resource, kind)]

    def add(self, place: str, content: object, full_url: object = None, depth: int = 0) -> None:
        self._count += 1
        if self._count > MAX_RESOURCES:
            raise invalid(place, f"a message has at most {MAX_RESOURCES:,} resources")
        if not isinstance(content, dict) or not isinstance(
            kind := content.get("resourceType"), str
        ):
            raise invalid(place, 'must be a FHIR resource, with a "resourceType"')
        if kind == "Bundle":
            self._unpack(place, content, depth)
        elif kind in _MODELS:
            url = full_url if isinstance(full_url, str) else None
            self._keep(Entry(place, _validated(place, _MODELS[kind], content), url))
        elif kind == "OperationOutcome":
            self.doubts.append(f"{place} reports a problem in the search, so data may be missing.")
        else:
            self.passed_over[kind if re.fullmatch("[A-Z][A-Za-z]{1,40}", kind) else "other"] += 1
            subject = content.get("subject") or content.get("patient")
            if isinstance(subject, dict) and isinstance(subject.get("reference"), str):
                self._subjects[place] = subject["reference"]

    def target(self, reference: Any) -> str | None:
        """Return one spelling for a Reference, whether it gives a URL, an id or an identifier."""
        if not reference:
            return None
        written = reference.reference or (reference.identifier and _key(reference.identifier))
        return self._resolved(written) if written else None

    def patients_of_the_rest(self) -> dict[str, str]:
        """Return, by place, whom each resource that was passed over is about."""
        targets = {place: self._resolved(written) for place, written in self._subjects.items()}
        return {place: each for place, each in targets.items() if each.startswith("Patient/")}

    def _resolved(self, written: str) -> str:
        found = _TYPE_AND_ID.search(written[-500:])
        return self._aliases.get(written) or (found[1] if found else written)

    def _keep(self, entry: Entry) -> None:
        self._entries.append(entry)
        identifiers = map(_key, entry.resource.identifier or ())
        is_referred_to = isinstance(entry.resource, Patient | Encounter)
        for alias in (entry.full_url, *identifiers) if is_referred_to else ():
            if alias:
                self._aliases[alias] = entry.reference or entry.place
        if entry.resource.modifierExtension:
            self.doubts.append(f"{entry.place} has a modifier extension that is not understood.")

    def _unpack(self, place: str, bundle: dict[str, Any], depth: int) -> None:
        if depth >= MAX_NESTING:
            raise invalid(place, f"Bundles nest at most {MAX_NESTING} deep")
        links, entries = (_objects(f"{place}.{key}", bundle.get(key)) for key in ("link", "entry"))
        if any(link.get("relation") == "next" for link in links):
            self.doubts.append(f"{place} is only one page of a search; the rest was not fetched.")
        for index, entry in enumerate(entries):
            inner = f"{place}.entry[{index}].resource"
            if "resource" in entry:
                self.add(inner, entry["resource"], entry.get("fullUrl"), depth + 1)
            else:
                self.doubts.append(f"{inner} is missing.")


def _key(identifier: Any) -> str:
    return f"{identifier.system}|{identifier.value}" if identifier and identifier.value else ""


def _objects(place: str, content: object) -> list[dict[str, Any]]:
    if content is None:
        return []
    if isinstance(content, list) and all(isinstance(each, dict) for each in content):
        return content
    raise invalid(place, "must be a list of objects")


def _validated(place: str, model: Any, content: dict[str, Any]) -> Any:
    try:
        return model.model_validate(content)
    except ValidationError as error:
        problems = []
        for detail in error.errors()[:10]:
            steps = (f"[{s}]" if isinstance(s, int) else f".{s[:60]}" for s in detail["loc"][:12])
            # The library's own messages can quote the value.
            is_plain = detail["type"] in ("missing", "extra_forbidden", "list_type", "string_type")
            cause = detail["msg"] if is_plain else "is missing or is not valid FHIR R4"
            problems.append(Problem((place + "".join(steps),), cause))
        raise InvalidCase(problems) from None
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise invalid(place, "is not valid FHIR R4") from None


def span_of(time: datetime | date | str | None) -> Span | None:
    """The library gives a year or a month as text."""
    if time is None:
        return None
    if isinstance(time, datetime):
        return Span.of(time, 14)
    text = str(time)
    try:
        start = datetime.fromisoformat(f"{text}-01-01"[:10])
    except ValueError:
        return None
    return Span.of(start, len(text.replace("-", "")))


def codes_of(concept: Any, *systems: str) -> list[str]:
    codings = (concept and concept.coding) or ()
    return [each.code for each in codings if each.code and (not systems or each.system in systems)]


def text_of(concept: Any) -> str:
    displays = (each.display for each in (concept and concept.coding) or ())
    return (concept and concept.text) or next(filter(None, displays), "")


def extension_of(element: Any, name: str) -> Any:
    extensions = (element and element.extension) or ()
    return next((each for each in extensions if str(each.url).endswith(name)), None)
