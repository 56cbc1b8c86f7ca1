"""A hospital's own study: our levels beside its nurses', on its visits. It records nothing."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from tqdm import tqdm

from clinrules.api.decisions.assessor import Assessor
from clinrules.api.decisions.case import Case
from clinrules.api.evaluation.calibration import RISKS, Calibration
from clinrules.api.evaluation.visits import Visit, Visits
from clinrules.audit.review.comparison import Comparison, Disagreement, Seen, disagreements, side_of
from clinrules.audit.trail.record import Record, Versions

MOST_EXAMPLES, MOST_IN_A_GROUP, MOST_REFUSALS_NAMED = 3, 200, 5
_AT_ONCE, _LONGEST_EXAMPLE = 128, 300


class Example(NamedTuple):
    row: int
    text: str
    seen: Seen
    reason: str


@dataclass(frozen=True)
class Ranked:
    disagreement: Disagreement
    label: str
    examples: list[Example]


class Study:
    def __init__(self, assessor: Assessor, visits: Visits) -> None:
        self.pack, self.versions = assessor.pack, Versions(rules="", models={}, software="")
        self.refused, self.refusals = 0, list[str]()
        self.concerns: Counter[str] = Counter()
        self.calibrations = {fact: Calibration(needs) for fact, needs in RISKS.items()}
        self._all: Counter[Seen] = Counter()
        self._groups: dict[str, dict[str, Counter[Seen]]] = defaultdict(dict)
        self._spellings: dict[str, dict[str, str]] = defaultdict(dict)
        self._causes: dict[str, Counter[tuple[str, Seen]]] = defaultdict(Counter)
        self._examples: dict[tuple[str, str], list[Example]] = defaultdict(list)
        rows = iter(tqdm(visits, total=visits.count, unit=" visits", mininterval=2, leave=False))
        while some := list(islice(rows, _AT_ONCE)):
            cases = [(each.case, "study") for each in some if isinstance(each.case, Case)]
            records = iter(assessor.assess_many(cases))
            for visit in some:
                result = next(records) if isinstance(visit.case, Case) else visit.case
                if isinstance(result, Record):
                    self._count(visit, result)
                else:
                    self._refuse(visit, str(result).removeprefix("case: "))
        self.whole, self.decided = Comparison(self.pack, self._all), self._all.total()

    @property
    def groups(self) -> dict[str, dict[str, Comparison]]:
        """Bands come in their own order, and other groups the largest first."""
        found = {}
        for name, values in self._groups.items():
            own = self.pack.header.compare_by.get(name)
            starts = {band: start for start, band in own.bands.items()} if own else {}
            order = sorted(values, key=lambda each: (starts.get(each, 0), -values[each].total()))
            found[name] = {value: Comparison(self.pack, values[value]) for value in order}
        return found

    def ranked(self, kind: str) -> list[Ranked]:
        """`kind` is "rule" or "complaint"."""
        return [
            Ranked(
                each,
                self.pack.rules[each.name].title if kind == "rule" else self.pack.label(each.name),
                self._examples[kind, each.name],
            )
            for each in disagreements(self.pack, self._causes[kind])
        ]

    def _refuse(self, visit: Visit, cause: str) -> None:
        self.refused += 1
        if len(self.refusals) < MOST_REFUSALS_NAMED:
            self.refusals.append(f"Row {visit.row}: {cause}")

    def _count(self, visit: Visit, record: Record) -> None:
        verdict, values = record.verdict, record.values
        seen = Seen(verdict.outcome, record.reference, visit.expert, visit.need)
        self._all[seen] += 1
        self.versions = max(
            self.versions, record.versions, key=lambda each: (len(each.models), each.rules)
        )
        kinds = {concern.kind for concern in verdict.concerns}
        self.concerns.update(kinds)
        if kinds & {"clinical", "reading"}:
            self.concerns["clinical or reading"] += 1
        for fact, calibration in self.calibrations.items():
            if fact in values and visit.need:
                calibration.add(float(values[fact]), visit.need)
        own = self.pack.header.compare_by.items()
        groups = {name: each.of(values[each.fact]) for name, each in own if each.fact in values}
        for name, value in (groups | visit.groups).items():
            known = self._groups[name]
            spellings, value = self._spellings[name], value[:100]
            if len(spellings) < MOST_IN_A_GROUP:
                spellings.setdefault(value.casefold(), value)
            known.setdefault(spellings.get(value.casefold(), "(others)"), Counter())[seen] += 1
        self._count_causes(visit, record, seen)

    def _count_causes(self, visit: Visit, record: Record, seen: Seen) -> None:
        theirs = seen.expert if seen.nurse is None else seen.nurse
        differs = theirs is not None and side_of(self.pack, seen.ours, theirs)
        causes = {
            "rule": [reason.rule for reason in record.verdict.reasons],
            "complaint": self.pack.complaints(record.values),
        }
        for kind, name in ((kind, name) for kind, names in causes.items() for name in names):
            self._causes[kind][name, seen] += 1
            if differs and len(examples := self._examples[kind, name]) < MOST_EXAMPLES:
                text = " ".join(record.request[field] for field in record.text_fields)
                examples.append(
                    Example(visit.row, text[:_LONGEST_EXAMPLE], seen, record.verdict.summary)
                )
