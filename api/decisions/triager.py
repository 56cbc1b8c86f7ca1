"""The one way from cases to recorded decisions, which every interface takes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from clinrules.api.decisions.assessor import Assessor
from clinrules.api.decisions.case import Case, InvalidCase, Problem
from clinrules.api.decisions.decision import Decision
from clinrules.api.decisions.identifiers import encounter_id_of
from clinrules.api.decisions.in_force import PacksInForce
from clinrules.api.decisions.settings import Settings
from clinrules.api.decisions.storage import local_actor, open_trail
from clinrules.audit.trail.record import Record

Request: TypeAlias = Case | Mapping[str, Any] | str


class Submission(NamedTuple):
    case: object
    actor: str
    key: str | None = None
    """The same actor, key and case give the stored decision again, and record nothing."""


class KeyReused(InvalidCase):
    def __init__(self) -> None:
        super().__init__([Problem((), "this idempotency key was used for another case")])


class Triager:
    """The packs in force, their models and an audit trail. Safe to share between threads."""

    def __init__(self, settings: Settings | None = None, *, serving: bool = False) -> None:
        self.settings = settings = settings or Settings()
        self.trail = open_trail(settings)
        self.trail.check()
        self.packs = PacksInForce(settings, self.trail, serving=serving)
        self.packs.assessor()  # An unfit pack is an error now, not with the first patient.

    @property
    def assessor(self) -> Assessor:
        return self.packs.assessor()

    def current(self, pack: str | None = None) -> Assessor:
        """Return a pack's assessor as of the latest activation, whichever process made it."""
        return self.packs.refresh().assessor(pack)

    def record(
        self, submissions: Sequence[Submission], pack: str | None = None
    ) -> list[Record | InvalidCase]:
        """Extract, decide and commit. An invalid case gives its error and stops no other."""
        slot = self.packs.refresh().slot_of(pack)
        assessor = self.packs.at(slot)
        results: dict[int, Record | InvalidCase] = {}
        cases: dict[int, Case] = {}
        for at, submission in enumerate(submissions):
            try:
                cases[at] = Case.parse(submission.case)
            except InvalidCase as error:
                results[at] = error
        ids = {
            at: self.trail.id_for(actor, key, *filter(None, [slot]))
            for at, (_, actor, key) in enumerate(submissions)
            if key is not None and at in cases
        }
        repeated = self.trail.find(ids.values()) if ids else {}
        results |= {at: repeated[each] for at, each in ids.items() if each in repeated}
        waiting = [at for at in cases if at not in results]
        assessed = assessor.assess_many([(cases[at], submissions[at].actor) for at in waiting])
        results |= zip(waiting, assessed, strict=True)
        fresh = {
            at: self._placed(record, cases[at], ids.get(at), is_triage=slot is None)
            for at in waiting
            if isinstance(record := results[at], Record)
        }
        if fresh:
            stored = self.trail.append(list(fresh.values()), assessor.pack)
            results |= zip(fresh, stored, strict=True)
        for at in ids:
            if isinstance(record := results[at], Record) and not _is_of(record, cases[at]):
                results[at] = KeyReused()
        return [results[at] for at in range(len(submissions))]

    def record_one(
        self, case: object, actor: str, key: str | None = None, pack: str | None = None
    ) -> Record:
        [result] = self.record([Submission(case, actor, key)], pack)
        if isinstance(result, InvalidCase):
            raise result
        return result

    def triage(
        self, case: Request, *, actor: str | None = None, pack: str | None = None
    ) -> Decision:
        return Decision.of(self.record_one(_fields(case), actor or local_actor(), pack=pack))

    def triage_many(
        self, cases: Iterable[Request], *, actor: str | None = None, pack: str | None = None
    ) -> list[Decision | InvalidCase]:
        actor = actor or local_actor()
        results = self.record([Submission(_fields(case), actor) for case in cases], pack)
        return [Decision.of(each) if isinstance(each, Record) else each for each in results]

    def report(self, decision_id: str, *, actor: str | None = None) -> str:
        """Return a stored decision's report as one HTML page."""
        from clinrules.api.decisions.reports import render_report

        record = self.trail.view(decision_id, actor or local_actor())
        return render_report(
            record, self.trail.pack(record.versions.rules), self.settings.time_zone
        )

    def _placed(self, record: Record, case: Case, own_id: str | None, is_triage: bool) -> Record:
        place: dict[str, object] = {"id": own_id or record.id, "is_triage": is_triage}
        if sent := encounter_id_of(self.trail, case.encounter_id, case.patient_id):
            place |= {"encounter": sent.number, "names": sent.names}
        return record.model_copy(update=place)


def _is_of(record: Record, case: Case) -> bool:
    sent = [each.origin and each.origin.sent for each in (record, case)]
    # A message is the whole of its case, though a later release may read it otherwise.
    is_message = case.origin is not None and case.origin.format != "table"
    return sent[0] == sent[1] and (is_message or record.request == case.as_sent)


_shared = cache(Triager)


def triage(case: Request | None = None, /, *, pack: str | None = None, **fields: Any) -> Decision:
    """Decide and record one case, given as a `Case`, a mapping or a note, and any more fields."""
    return _shared(Settings()).triage({**_fields(case or {}), **fields}, pack=pack)


def _fields(case: Request) -> Mapping[str, Any]:
    if isinstance(case, Case):
        return case.model_dump(exclude_unset=True)
    return {"note": case} if isinstance(case, str) else case
