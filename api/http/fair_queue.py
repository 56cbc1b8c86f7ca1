"""Taking turns by work: self-clocked fair queueing."""

import heapq
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Generic, TypeVar

Item = TypeVar("Item")


class FairQueue(Generic[Item]):
    """Flows that have something waiting get equal work. Within a flow, the order is kept."""

    def __init__(self) -> None:
        self._heap: list[tuple[int, int, Hashable, Item]] = []
        self._last_finish: dict[Hashable, int] = {}
        self._clock, self._arrivals = 0, count()

    def __bool__(self) -> bool:
        return bool(self._heap)

    def add(self, item: Item, flow: Hashable, work: int) -> None:
        finish = self._last_finish[flow] = self._last_finish.get(flow, self._clock) + work
        heapq.heappush(self._heap, (finish, next(self._arrivals), flow, item))

    def peek(self) -> Item:
        return self._heap[0][-1]

    def pop(self) -> Item:
        self._clock, _, flow, item = heapq.heappop(self._heap)
        if self._last_finish[flow] == self._clock:
            del self._last_finish[flow]
        return item


class Places:
    """Room that one holder cannot deny to the rest: when it is full, each may have its share."""

    def __init__(self, room: int) -> None:
        self._room, self._held = room, Counter[Hashable]()

    def has_room_for(self, holder: Hashable) -> bool:
        share = self._room // (len(self._held) + (holder not in self._held))
        return self._held.total() < self._room or self._held[holder] < share

    @contextmanager
    def taken_by(self, holder: Hashable) -> Iterator[None]:
        self._held[holder] += 1
        try:
            yield
        finally:
            self._held[holder] -= 1
            if not self._held[holder]:
                del self._held[holder]
