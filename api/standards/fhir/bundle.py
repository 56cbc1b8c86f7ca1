"""Unpacking and validating FHIR R4 resources, and following the references between them."""

import re
from collections import Counter
from typing import Any, NamedTuple

from fhir.resources.R4B import fhirtypes
from fhir.resources.R4B.documentreference import DocumentReference
from fhir.resources.R4B.encounter import Encounter
from fhir.resources.R4B.observation import Observation
from fhir.resources.R4B.patient import Patient
from pydantic import ValidationError

from clinrules.api.decisions.case import InvalidCase, Problem
from clinrules.api.standards.fhir.outcomes import may_lack_data
from clinrules.api.standards.fhir.record_item import KINDS, RecordItem

MAX_RESOURCES = 2_000
MAX_NESTING = 5
# R4B is R4 for these four; the library has no R4 of its own.
_MODELS = {model.__name__: model for model in (Patient, Encounter, Observation, DocumentReference)}
_CODES = ("status", "docStatus", "code", "gender", "comparator")
_MAY_BE_CONTAINED = ("Observation", *KINDS)
_TYPE_AND_ID = re.compile(r"(?:^|/)([A-Z][A-Za-z]+/[^/]+)(?:/_history/[^/]+)?$")


class Sent(NamedTuple):
    place: str
    """Its FHIRPath, such as `Bundle.entry[2].resource`."""
    kind: str
    resource: Any
    full_url: str | None

    @property
    def reference(self) -> str | None:
        if ".contained[" in self.place:
            return None
        own = self.resource.id and f"{self.kind}/{self.resource.id}"
        return own or self.full_url


def invalid(place: str, cause: str) -> InvalidCase:
    return InvalidCase([Problem((place,), cause)])


class Resources:
    """A flaw in the patient, the visit, a reading or a note refuses the message. No other does."""

    def __init__(self) -> None:
        self.doubts: list[str] = []
        self.passed_over: Counter[str] = Counter()
        self.first_pages: dict[str, list[Sent]] = {}
        """Each search that has a next page, with what its first one holds."""
        self._sent: list[Sent] = []
        self._by_reference: dict[str, Sent] = {}
        self._aliases: dict[str, str] = {}
        self._subjects: dict[str, str] = {}
        self._count = 0

    def of(self, *kinds: str) -> list[Sent]:
        return [each for each in self._sent if each.kind in kinds]

    def add(self, place: str, content: object, full_url: object = None, depth: int = 0) -> None:
        self._count += 1
        if self._count > MAX_RESOURCES:
            raise invalid(place, f"a message has at most {MAX_RESOURCES:,} resources")
        if not isinstance(content, dict) or not isinstance(
            kind := content.get("resourceType"), str
        ):
            raise invalid(place, 'must be a FHIR resource, with a "resourceType"')
        url = full_url if isinstance(full_url, str) else None
        if kind == "Bundle":
            self._unpack(place, content, depth)
        elif kind in _MODELS:
            self._keep(Sent(place, kind, _validated(place, _MODELS[kind], content), url), content)
        elif kind != "OperationOutcome":
            self._add_other(place, kind, content, url)
        elif may_lack_data(content):
            self.doubts.append(f"{place} reports a problem in the search, so data may be missing.")

    def find(self, reference: Any, holder: Sent) -> Sent | None:
        """Return what a Reference in `holder` points to, if it was sent."""
        target = self.target(reference) or ""
        outermost = holder.place.partition(".contained[")[0]
        return self._by_reference.get(outermost + target if target.startswith("#") else target)

    def target(self, reference: Any) -> str | None:
        """Return one spelling for a Reference, whether it gives a URL, an id or an identifier."""
        if not reference:
            return None
        written = reference.reference or (reference.identifier and _key(reference.identifier))
        return self._resolved(written) if written else None

    def patients_of_the_rest(self) -> dict[str, str]:
        """Return, by place, whom each resource of another kind is about."""
        targets = {place: self._resolved(written) for place, written in self._subjects.items()}
        return {place: each for place, each in targets.items() if each.startswith("Patient/")}

    def _resolved(self, written: str) -> str:
        found = _TYPE_AND_ID.search(written[-500:])
        return self._aliases.get(written) or (found[1] if found else written)

    def _add_other(self, place: str, kind: str, content: dict[str, Any], url: str | None) -> None:
        subject = content.get("subject") or content.get("patient")
        if isinstance(subject, dict) and isinstance(subject.get("reference"), str):
            self._subjects[place] = subject["reference"]
        if not (kind and hasattr(fhirtypes, f"{kind}Type")):
            return self.doubts.append(f"{place} was not read: FHIR R4 has no such resourceType.")
        if kind not in KINDS:
            return self.passed_over.update([kind])
        try:
            item = _validated(place, RecordItem, content)
        except InvalidCase:
            self.doubts.append(f"{place} was not read: it is not valid FHIR R4.")
        else:
            self._keep(Sent(place, kind, item, url), content)

    def _keep(self, sent: Sent, content: dict[str, Any]) -> None:
        self._sent.append(sent)
        outermost, is_contained, _ = sent.place.partition(".contained[")
        name = f"{outermost}#{sent.resource.id}" if is_contained else sent.reference or sent.place
        self._by_reference[name] = sent
        identifiers = sent.resource.identifier if sent.kind in ("Patient", "Encounter") else ()
        self._aliases |= dict.fromkeys(
            filter(None, (sent.full_url, *map(_key, identifiers or ()))), name
        )
        if sent.resource.modifierExtension:
            self.doubts.append(f"{sent.place} has a modifier extension that is not understood.")
        contained = () if is_contained else content.get("contained")
        for index, inner in enumerate(contained if isinstance(contained, list) else ()):
            if isinstance(inner, dict) and inner.get("resourceType") in _MAY_BE_CONTAINED:
                self.add(f"{sent.place}.contained[{index}]", inner)

    def _unpack(self, place: str, bundle: dict[str, Any], depth: int) -> None:
        if depth >= MAX_NESTING:
            raise invalid(place, f"Bundles nest at most {MAX_NESTING} deep")
        links, entries = (_objects(f"{place}.{key}", bundle.get(key)) for key in ("link", "entry"))
        start = len(self._sent)
        for index, entry in enumerate(entries):
            inner = f"{place}.entry[{index}].resource"
            if "resource" in entry:
                self.add(inner, entry["resource"], entry.get("fullUrl"), depth + 1)
            else:
                self.doubts.append(f"{inner} is missing.")
        if any(link.get("relation") == "next" for link in links):
            self.first_pages[place] = self._sent[start:]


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
        return model.model_validate(_trimmed(content))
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


def _trimmed(content: Any, key: str = "") -> Any:
    """Some systems pad a code with a space, as in "final ", which FHIR forbids."""
    if isinstance(content, dict):
        return {name: _trimmed(each, name) for name, each in content.items() if name != "contained"}
    if isinstance(content, list):
        return [_trimmed(each) for each in content]
    return content.strip() if key in _CODES and isinstance(content, str) else content
