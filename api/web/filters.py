"""A work list's address: which decisions, and in what order.

Searched words can be a patient's name, so an address holds them only encrypted, for one account.
"""

import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from typing import Self
from urllib.parse import urlencode

from cryptography.fernet import Fernet, InvalidToken
from fastapi import HTTPException

from clinrules.api.decisions.in_force import UnknownPack
from clinrules.api.web.visitor import Visitor
from clinrules.audit.access.accounts import SESSION_SECONDS
from clinrules.audit.index import Selection
from clinrules.audit.trail.activation import last_to_decide
from clinrules.engine import Pack

MAX_FILTERS = 60
_LONGEST_VALUE = 1_300  # An encrypted search.
_SETTINGS = ("since", "until", "order", "search", "sample")
_NOT_FILTERS = ("cursor", "at", "csrf", "words", "encounter_id")
_DIFFERS = ["under", "over"]
_FACET = re.compile(r"[a-z][a-z0-9_.]{0,60}")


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
        last = self._midnight("until")
        return Selection(
            since=self._midnight("since"),
            until=last and last + timedelta(days=1),
            tags=self.tags | {"pack": [self.pack(visitor).header.name]},
            words=words,
        )

    def chosen(self, facet: str) -> str:
        """Return a facet's values as one choice of a menu, which may not have it."""
        values = self.tags.get(facet, [])
        return "differs" if values == _DIFFERS else " or ".join(values)

    def address(self, path: str = "/decisions", **more: str) -> str:
        query = urlencode({**self.settings, **self.tags, **more}, doseq=True)
        return f"{path}?{query}" if query else path

    def _midnight(self, name: str) -> datetime | None:
        if name not in self.settings:
            return None
        try:
            day = date.fromisoformat(self.settings[name])
        except ValueError:
            raise HTTPException(422, "Write a date as 2026-03-31.") from None
        return datetime.combine(min(max(day, date(1970, 1, 1)), date(3000, 1, 1)), time(), UTC)


def sealed_search(visitor: Visitor, words: str) -> str:
    return _cipher(visitor).encrypt(words.encode(errors="replace")).decode()


def _opened(visitor: Visitor, search: str) -> str:
    try:
        return _cipher(visitor).decrypt(search.encode(errors="replace"), SESSION_SECONDS).decode()
    except InvalidToken:
        raise HTTPException(
            410, "That search has expired, or is another's. Search again."
        ) from None


def _cipher(visitor: Visitor) -> Fernet:
    secret = visitor.site.trail.sealer.derive("searches", visitor.actor)
    return Fernet(urlsafe_b64encode(bytes.fromhex(secret)))
