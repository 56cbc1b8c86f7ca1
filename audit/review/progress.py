"""Who has read which cases of a sample, what is hidden from whom, and how the readers agree."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import timedelta
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import select

from clinrules.audit.index import Index, Listing
from clinrules.audit.review.agreement import Estimate, level_measures
from clinrules.audit.review.sampling import samples
from clinrules.audit.trail.addenda import Addendum, Browse, Review, Sample, View
from clinrules.audit.trail.record import now
from clinrules.audit.trail.reviews import Said
from clinrules.audit.trail.rows import addendum_from, stamp
from clinrules.audit.trail.tables import chain_head, entries
from clinrules.audit.trail.trail import Trail
from clinrules.engine import Pack

HELD_FOR = timedelta(minutes=30)
_RECENT_ENTRIES = 20_000


class Concord(NamedTuple):
    measures: dict[str, Estimate]
    differences: list[Listing]


class Progress:
    def __init__(self, index: Index, sample: Addendum[Sample]) -> None:
        self._index, self.sample, self.drawn = index, sample, sample.detail

    @cached_property
    def listings(self) -> dict[str, Listing]:
        return {each.id: each for each in self._index.at(self.drawn.keys)}

    @cached_property
    def readings(self) -> dict[str, dict[str, Said]]:
        """For each case, each person's review in this sample: the blind one, or else the latest."""
        found: dict[str, dict[str, Said]] = defaultdict(dict)
        for each in self._index.trail.about(self.listings, Review):
            if each.detail.sample == self.sample.id and not each.detail.settles:
                own = found[each.subject or ""]
                if each.actor not in own or not own[each.actor].detail.blind:
                    own[each.actor] = each
        return found

    @cached_property
    def done(self) -> set[str]:
        if readers := self.drawn.readers:
            return {case for case in self.listings if len(self.readings[case]) >= readers}
        tag = "sampled" if self.drawn.is_random else "reviewer"
        return {case for case, listing in self.listings.items() if tag in listing.tags}

    @cached_property
    def read_by(self) -> dict[str, int]:
        actors = [actor for readings in self.readings.values() for actor in readings]
        return {actor: actors.count(actor) for actor in sorted(set(actors))}

    def awaits(self, case: str, actor: str) -> bool:
        return case in self.listings and case not in self.done and actor not in self.readings[case]

    def hides(self, case: str, actor: str) -> bool:
        """Whether the suggestion is hidden. Another's reading lifts that only by being the last."""
        is_open = self.drawn.blind and len(self.done) < len(self.listings)
        return is_open and case in self.listings and actor not in self.readings[case]

    def hides_reviews(self, case: str, actor: str) -> bool:
        """A second reader must not lean on the first."""
        return self.hides(case, actor) or (self.drawn.readers == 2 and self.awaits(case, actor))

    def next_for(self, actor: str, after: str | None = None) -> str | None:
        cases = list(self.listings)
        if after in self.listings:
            cases = cases[cases.index(after) + 1 :] + cases[: cases.index(after)]
        taken = {} if self.drawn.readers == 2 else open_with_others(self._index.trail, actor)
        return next((it for it in cases if self.awaits(it, actor) and it not in taken), None)

    def concord(self, pack: Pack, actor: str) -> Concord | None:
        """Compare the first two readers of each case, among those that this person may see."""
        pairs = {
            case: [pack.rank(readings[each].detail.outcome) for each in sorted([*readings][:2])]
            for case, readings in self.readings.items()
            if len(readings) > 1 and not self.hides_reviews(case, actor)
        }
        if not pairs:
            return None
        ranks = range(len(pack.header.outcomes))
        measures = level_measures([(first, second) for first, second in pairs.values()], ranks, ())
        differing = (case for case, (first, second) in pairs.items() if first != second)
        return Concord(measures, [self.listings[case] for case in differing])


def blind_samples_of(index: Index, actor: str, keys: Collection[int]) -> Iterator[Progress]:
    """Yield the blind samples with some of these cases that a person drew or has begun."""
    for sample in samples(index.trail).values():
        if sample.detail.blind and not set(keys).isdisjoint(sample.detail.keys):
            progress = Progress(index, sample)
            if actor == sample.actor or actor in progress.read_by:
                yield progress


def open_with_others(trail: Trail, actor: str) -> dict[str, str]:
    """Return each decision that another reviewer opened lately and has not left, with who."""
    recent = (
        entries.c.position > select(chain_head.c.position - _RECENT_ENTRIES).scalar_subquery(),
        entries.c.kind.in_([View.kind, Browse.kind]),
        entries.c.recorded_at > stamp(now() - HELD_FOR),
        entries.c.actor != actor,
    )
    last = {row["actor"]: row for row in trail.rows(*recent)}
    looks = (addendum_from(row) for row in last.values() if not trail.damage(row))
    return {
        each.subject: each.actor
        for each in looks
        if each.subject and isinstance(each.detail, View) and each.detail.form
    }
