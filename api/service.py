"""The one way from cases to recorded decisions, which every interface takes."""

import getpass
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeAlias

from clinrules.api.assessor import Assessor
from clinrules.api.case import Case, InvalidCase
from clinrules.api.decision import Decision
from clinrules.api.settings import Settings
from clinrules.api.storage import open_trail
from clinrules.audit.record import Record
from clinrules.audit.report import render_report

Request: TypeAlias = Case | Mapping[str, Any] | str


def local_actor() -> str:
    try:
        return f"user:{getpass.getuser()}"
    except (KeyError, OSError):  # A container can run under a user id that has no name.
        return "user:unknown"


class Triager:
    """A rule pack, its model and an audit trail. Safe to share between threads."""

    def __init__(self, settings: Settings | None = None) -> None:
        settings = settings or Settings()
        self.assessor = Assessor(settings)
        self.trail = open_trail(settings)
        self.trail.check_head(self.trail.head())

    def record(self, cases: Iterable[object], actor: str) -> list[Record | InvalidCase]:
        """Extract, decide and commit. An invalid case gives its error and stops no other."""
        results: list[Record | InvalidCase] = []
        for case in cases:
            try:
                results.append(self.assessor.assess(Case.parse(case), actor))
            except InvalidCase as error:
                results.append(error)
        if records := [result for result in results if isinstance(result, Record)]:
            self.trail.append(records, self.assessor.pack)
        return results

    def record_one(self, case: object, actor: str) -> Record:
        [result] = self.record([case], actor)
        if isinstance(result, InvalidCase):
            raise result
        return result

    def triage(self, case: Request, *, actor: str | None = None) -> Decision:
        return Decision.of(self.record_one(_fields(case), actor or local_actor()))

    def triage_many(
        self, cases: Iterable[Request], *, actor: str | None = None
    ) -> list[Decision | InvalidCase]:
        results = self.record(map(_fields, cases), actor or local_actor())
        return [Decision.of(each) if isinstance(each, Record) else each for each in results]

    def report(self, decision_id: str, *, actor: str | None = None) -> str:
        """Return a stored decision's report as one HTML page."""
        record = self.trail.view(decision_id, actor or local_actor())
        return render_report(record, self.trail.pack(record.versions.rules))


_shared = cache(Triager)


def triage(case: Request | None = None, /, **fields: Any) -> Decision:
    """Decide and record one case, given as a `Case`, a mapping or a note, and any more fields."""
    return _shared(Settings()).triage({**_fields(case or {}), **fields})


def _fields(case: Request) -> Mapping[str, Any]:
    if isinstance(case, Case):
        return case.model_dump(exclude_unset=True)
    return {"note": case} if isinstance(case, str) else case
