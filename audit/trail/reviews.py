"""Each person's review of one decision, and the one that stands for the decision."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, cast

from clinrules.audit.trail.addenda import Addendum, Detail, Review
from clinrules.engine import Pack

Said: TypeAlias = Addendum[Review]


class Reviews:
    def __init__(self, entries: Iterable[Addendum[Detail]], pack: Pack) -> None:
        """`entries` are about one decision, oldest first. Other kinds are passed over."""
        self._pack = pack
        self.all = [cast(Said, each) for each in entries if isinstance(each.detail, Review)]
        self.own: dict[str, Said] = {}
        """Each person's latest. Nobody else's review, and no settlement, replaces it."""
        self.settlement: Said | None = None
        """It lapses when someone newly gives another outcome."""
        for each in self.all:
            if each.detail.settles:
                self.settlement = each
                continue
            known = filter(None, (self.own.pop(each.actor, None), self.settlement))
            if all(each.detail.outcome != other.detail.outcome for other in known):
                self.settlement = None
            self.own[each.actor] = each

    @property
    def standing(self) -> Said | None:
        """The settlement, or else the most urgent of the reviewers' own."""
        return self.settlement or self._most_urgent(self.own.values())

    @property
    def between(self) -> Literal["same", "differ", "settled"] | None:
        """How the reviewers stand to each other, where there are several."""
        if self.settlement:
            return "settled"
        if len(self.own) < 2:
            return None
        return "differ" if _differ(self.own.values()) else "same"

    @property
    def sampled(self) -> Said | None:
        """The review that counts in the rates, if the case was read in a random sample.

        What was said blind stands over what was said on seeing the suggestion. A settlement
        counts only where those readings differ, since other cases are settled by choice.
        """
        readings: dict[str, Said] = {}
        for each in (each for each in self.all if not each.detail.settles):
            earlier = readings.get(each.actor)
            if (each.detail.is_random or earlier) and not (earlier and earlier.detail.blind):
                readings[each.actor] = each
        counted = [each for each in readings.values() if each.detail.blind] or [*readings.values()]
        if self.settlement and _differ(counted):
            return self.settlement
        return self._most_urgent(counted)

    def _most_urgent(self, reviews: Iterable[Said]) -> Said | None:
        """Of equals the latest, but a bare agreement does not displace corrections."""
        return min(
            reversed(list(reviews)),
            key=lambda each: (self._pack.rank(each.detail.outcome), not each.detail.corrections),
            default=None,
        )


def _differ(reviews: Iterable[Said]) -> bool:
    return len({each.detail.outcome for each in reviews}) > 1
