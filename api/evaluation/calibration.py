"""Whether the second opinion's chances came true as often as it said."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection

from clinrules.audit.review.agreement import Estimate
from clinrules.engine import Frozen

RISKS = {
    "critical_care_probability": ("critical",),
    "admission_probability": ("critical", "admitted"),
}
_EDGES = (0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 1)


class Band(Frozen):
    lowest: float
    highest: float
    said: float
    happened: Estimate


class Calibration:
    def __init__(self, needs: Collection[str]) -> None:
        self._needs = needs
        self._visits: Counter[tuple[int, bool]] = Counter()
        self._said = [0.0 for _ in _EDGES]

    def add(self, chance: float, need: str) -> None:
        band = bisect_right(_EDGES[:-1], chance) - 1
        self._visits[band, need in self._needs] += 1
        self._said[band] += chance

    @property
    def bands(self) -> list[Band]:
        """There are none if it never happened, since the tables may simply not say."""
        if not any(happened for _, happened in self._visits):
            return []
        return [
            Band(
                lowest=_EDGES[band],
                highest=_EDGES[band + 1],
                said=self._said[band] / total,
                happened=Estimate.of(self._visits[band, True], total),
            )
            for band in range(len(_EDGES) - 1)
            if (total := self._visits[band, True] + self._visits[band, False])
        ]
