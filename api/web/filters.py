"""A work list's address: which decisions, and in what order.

Searched words can be a patient's name, so an address holds them only encrypted, for one account.
"""

import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Self
from urllib.parse import urlencode

from cryptography.fernet import Fernet, InvalidToken
from fastapi import HTTPException
from starlette.datastructures import FormData

from clinrules.api.decisions.identifiers import encounters_under
from clinrules.api.decisions.in_force import UnknownPack
from clinrules.api.web.forms import text
from clinrules.api.web.visitor import Visitor
from clinrules.audit.access.accounts import SESSION_SECONDS
from clinrules.audit.index import Selection
from clinrules.audit.index.selection import MAX_SEARCH_LENGTH
from clinrules.audit.index.tagging import GROUP
from clinrules.audit.index.terms import stems
from clinrules.audit.trail.activation import last_to_decide
from clinrules.audit.trail.addenda import Addendum, Search
from clinrules.engine import Pack

MAX_FILTERS = 60
_LONGEST_VALUE = 1_300  # An encrypted search.
_SETTINGS = ("since", "until", "order", "search", "sample")
_NOT_FILTERS = (
    *("cursor", "at", "start", "shown", "csrf", "held_form", "words", "encounter_id"),
    *("size", "seed", "method", "readers", "blind", "format", "text"),
)
_DIFFERS = ["under", "over"]
_FACET = re.compile(r"[a-z][a-z0-9_.]{0,60}")


class Mistyped(HTTPException):
    """One field of a list's form cannot be used."""

    def __init__(self, name: str, problem: str, status: int = 422) -> None:
        super().__init__(status, problem)
        self.name = name


@dataclass(frozen=True)
class Filters:
    settings: dict[str, str] = field(default_factory=dict)
    tags: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def read(cls, pairs: Iterable[tuple[str, object]]) -> Self:
        filters = cls()
        given = [(name, str(value)) for name, value in pairs if value and name not in _NOT_FILTERS]
        if len(given) > MAX_FILTERS:
            raise HTTPException(422, f"A list has at most {MAX_FILTERS} filters.")
        for name, value in given:
            name = "outcome" if name == "level" else name
            if not _FACET.fullmatch(name) or len(value) > _LONGEST_VALUE:
                raise HTTPException(422, "This address has a filter that does not exist.")
            if name in _SETTINGS:
                filters.settings[name] = value
            else:
                filters.tags.setdefault(name, []).extend(
                    _DIFFERS if value == "differs" else [value]
                )
        return filters

    @classmethod
    def of(cls, visitor: Visitor) -> Self:
        return cls.read(visitor.request.query_params.multi_items())

    @classmethod
    def posted(cls, visitor: Visitor, form: FormData) -> Self:
        """Return the filters as they stand on the screen, whether or not they were shown yet."""
        filters = cls.read([*visitor.request.query_params.multi_items(), *form.multi_items()])
        filters.selection(visitor)
        if words := text(form, "words").strip():
            if len(words) > MAX_SEARCH_LENGTH or not stems([words]):
                raise Mistyped(
                    "words", f"Search for words, in up to {MAX_SEARCH_LENGTH} characters."
                )
            visitor.site.trail.add(Addendum(Search(), visitor.actor))
            sealed = _cipher(visitor).encrypt(words.encode(errors="replace"))
            filters.settings["search"] = sealed.decode()
        if encounter_id := text(form, "encounter_id").strip():
            filters.tags["encounter"] = encounters_under(visitor.site.trail, encounter_id)
        return filters

    @property
    def by_sign(self) -> bool:
        return self.settings.get("order") != "newest"

    def pack(self, visitor: Visitor) -> Pack:
        """The decisions of a pack that is no longer in force can still be listed."""
        name = self.tags["pack"][0] if "pack" in self.tags else None
        try:
            return visitor.site.triager.current(name).pack
        except UnknownPack:
            if retired := last_to_decide(visitor.site.trail, str(name)):
                return retired
            raise

    def selection(self, visitor: Visitor) -> Selection:
        words = _opened(visitor, self.settings["search"]) if "search" in self.settings else ""
        zone = visitor.site.triager.settings.time_zone
        first, last = self._midnight("since", zone), self._midnight("until", zone)
        if first and last and last < first:
            raise Mistyped("until", "The last day comes before the first.")
        # An imported group is kept in small letters, and one of the pack's as the pack writes it.
        groups = {
            facet: list(dict.fromkeys([*values, *(each.strip().casefold() for each in values)]))
            for facet, values in self.tags.items()
            if facet.startswith(GROUP)
        }
        return Selection(
            since=first,
            until=last and last + timedelta(days=1),
            tags=self.tags | groups | {"pack": [self.pack(visitor).header.name]},
            words=words,
        )

    def chosen(self, facet: str) -> str:
        """Return a facet's values as one choice of a menu, which may not have it."""
        values = self.tags.get(facet, [])
        return "differs" if values == _DIFFERS else " or ".join(values)

    def address(self, path: str = "/decisions", **more: str) -> str:
        query = urlencode({**self.settings, **self.tags, **more}, doseq=True)
        return f"{path}?{query}" if query else path

    def _midnight(self, name: str, zone: tzinfo) -> datetime | None:
        if not (day := day_in(name, self.settings.get(name, ""))):
            return None
        return datetime.combine(min(max(day, date(1970, 1, 1)), date(3000, 1, 1)), time(), zone)


def day_in(name: str, written: str) -> date | None:
    try:
        return date.fromisoformat(written) if written else None
    except ValueError:
        raise Mistyped(name, "Write a date as 2026-03-31.") from None


def _opened(visitor: Visitor, search: str) -> str:
    try:
        return _cipher(visitor).decrypt(search.encode(errors="replace"), SESSION_SECONDS).decode()
    except InvalidToken:
        problem = "That search has expired, or is another's. Search again."
        raise Mistyped("words", problem, 410) from None


def _cipher(visitor: Visitor) -> Fernet:
    secret = visitor.site.trail.sealer.derive("searches", visitor.actor)
    return Fernet(urlsafe_b64encode(bytes.fromhex(secret)))
