"""The one way from cases to recorded decisions, which every interface takes."""

import logging
import threading
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from clinrules.api.decisions.assessor import Assessor
from clinrules.api.decisions.case import Case, InvalidCase, Problem
from clinrules.api.decisions.decision import Decision
from clinrules.api.decisions.settings import Settings
from clinrules.api.decisions.storage import local_actor, open_trail
from clinrules.audit.trail.activation import active_digest
from clinrules.audit.trail.database import StorageError
from clinrules.audit.trail.record import Record
from clinrules.engine import ClinrulesError

Request: TypeAlias = Case | Mapping[str, Any] | str

_log = logging.getLogger(__name__)


class Submission(NamedTuple):
    case: object
    actor: str
    key: str | None = None
    """The same actor, key and case give the stored decision again, and record nothing."""


class KeyReused(InvalidCase):
    def __init__(self) -> None:
        super().__init__([Problem((), "this idempotency key was used for another case")])


class Triager:
    """A rule pack, its models and an audit trail. Safe to share between threads."""

    def __init__(self, settings: Settings | None = None, *, serving: bool = False) -> None:
        """The activated pack decides, unless the settings name one and this is not a server."""
        self.settings = settings = settings or Settings()
        self.trail = open_trail(settings)
        self.trail.check()
        self._follows_activation = serving or not settings.names_rules
        self._activated = active_digest(self.trail) if self._follows_activation else None
        pack = self.trail.pack(self._activated) if self._activated else None
        self.assessor = Assessor(settings, pack)
        self._switching = threading.Lock()

    def current(self) -> Assessor:
        """Return the assessor of the latest activation, whichever process made it."""
        if self._follows_activation and active_digest(self.trail) != self._activated:
            with self._switching:
                digest = active_digest(self.trail)
                if digest and digest != self._activated:
                    self._take(digest)
        return self.assessor

    def record(self, submissions: Sequence[Submission]) -> list[Record | InvalidCase]:
        """Extract, decide and commit. An invalid case gives its error and stops no other."""
        assessor = self.current()
        results: dict[int, Record | InvalidCase] = {}
        cases: dict[int, Case] = {}
        for at, submission in enumerate(submissions):
            try:
                cases[at] = Case.parse(submission.case)
            except InvalidCase as error:
                results[at] = error
        ids = {
            at: self.trail.id_for(actor, key)
            for at, (_, actor, key) in enumerate(submissions)
            if key is not None and at in cases
        }
        repeated = self.trail.find(ids.values()) if ids else {}
        results |= {at: repeated[each] for at, each in ids.items() if each in repeated}

        waiting = [at for at in cases if at not in results]
        assessed = assessor.assess_many([(cases[at], submissions[at].actor) for at in waiting])
        results |= zip(waiting, assessed, strict=True)
        fresh = {
            at: self._placed(record, cases[at], ids.get(at))
            for at in waiting
            if isinstance(record := results[at], Record)
        }
        if fresh:
            results |= zip(
                fresh, self.trail.append(list(fresh.values()), assessor.pack), strict=True
            )
        for at in ids:
            if isinstance(record := results[at], Record) and record.request != cases[at].as_sent:
                results[at] = KeyReused()
        return [results[at] for at in range(len(submissions))]

    def record_one(self, case: object, actor: str, key: str | None = None) -> Record:
        [result] = self.record([Submission(case, actor, key)])
        if isinstance(result, InvalidCase):
            raise result
        return result

    def triage(self, case: Request, *, actor: str | None = None) -> Decision:
        return Decision.of(self.record_one(_fields(case), actor or local_actor()))

    def triage_many(
        self, cases: Iterable[Request], *, actor: str | None = None
    ) -> list[Decision | InvalidCase]:
        actor = actor or local_actor()
        results = self.record([Submission(_fields(case), actor) for case in cases])
        return [Decision.of(each) if isinstance(each, Record) else each for each in results]

    def report(self, decision_id: str, *, actor: str | None = None) -> str:
        """Return a stored decision's report as one HTML page."""
        from clinrules.api.decisions.reports import render_report

        record = self.trail.view(decision_id, actor or local_actor())
        return render_report(record, self.trail.pack(record.versions.rules))

    def _take(self, digest: str) -> None:
        """A failing database is an error, to be met again. An unfit pack leaves the old one."""
        try:
            self.assessor = self.assessor.under(self.trail.pack(digest))
        except StorageError:
            raise
        except ClinrulesError as error:
            _log.error("The activated pack was not taken: %s", error)
        self._activated = digest

    def _placed(self, record: Record, case: Case, repeatable_id: str | None) -> Record:
        encounter = None if case.encounter_id is None else self.trail.encounter(case.encounter_id)
        place = {"id": repeatable_id or record.id, "encounter": encounter}
        return record.model_copy(update={**place, "reference": case.nurse_level})


_shared = cache(Triager)


def triage(case: Request | None = None, /, **fields: Any) -> Decision:
    """Decide and record one case, given as a `Case`, a mapping or a note, and any more fields."""
    return _shared(Settings()).triage({**_fields(case or {}), **fields})


def _fields(case: Request) -> Mapping[str, Any]:
    if isinstance(case, Case):
        return case.model_dump(exclude_unset=True)
    return {"note": case} if isinstance(case, str) else case
