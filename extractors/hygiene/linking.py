"""Linking detections into tracks by min-cost flow, a window at a time.

Detections that can only be the same person are chained first. The flow then joins these pieces
in rounds that allow ever longer gaps, so each round knows speeds and sizes better than the last.
Last, the tracks are cut at shifting moments and joined afresh, which undoes early mistakes.
The costs come from the pieces themselves, so nothing is set for a scene or a detector.
"""

from collections.abc import Iterator

import numpy as np
from ortools.graph.python.min_cost_flow import SimpleMinCostFlow
from scipy.signal import savgol_filter
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from clinrules.extractors.hygiene.arrays import Array, groups, ragged
from clinrules.extractors.hygiene.habits import DETECTION, Habits
from clinrules.extractors.hygiene.motion import MEMORY_S, Ends, link_costs

LONGEST_GAP_S = 8.0
LOOKAHEAD_S = 8.0
_WINDOW_S = 40.0
_BIRTH_COST, _EDGE_DISCOUNT, _EDGE_S = 8.0, 2.0, 0.3
_ROUNDS = ((0.1, 8.0), (0.3, 8.0), (0.3, 5.0), (1.0, 4.0), (2.0, 2.0))
"""The longest gap in seconds, and by how much a link must be cheaper than a new track."""
_CUT_EVERY_S, _CUT_SHIFT_S = 8.0, 0.5
_WORTH_PER_S, _UPKEEP_PER_S = 12.0, 2.0
_KEPT = 1e3  # The worth of a piece that may not be left out.
_FASTEST = 2.5
_SMOOTHING_S = 0.6
_NEW = -1


class Linker:
    """Takes detections in order of time, and hands them back with their tracks' numbers."""

    def __init__(self, step: float, *, on_floor: bool = True) -> None:
        """`step` is the time between frames. Places are on a floor, or else in an image."""
        self._step, self._on_floor = step, on_floor
        self._detections, self._tracks = np.empty(0, DETECTION), np.empty(0, int)
        self._count = 0

    def add(self, detections: Array, until: float) -> Iterator[tuple[Array, Array]]:
        """Yield what is settled, given all up to `until`. After the last, `until` is infinity."""
        self._detections = np.concatenate([self._detections, detections])
        self._tracks = np.r_[self._tracks, np.full(len(detections), _NEW)]
        while (waiting := self._tracks == _NEW).any():
            times = self._detections["t"]
            cut = min(times[waiting.argmax()] + _WINDOW_S, until - LOOKAHEAD_S)
            if cut <= times[waiting.argmax()]:
                return
            self._number(np.searchsorted(times, cut + LOOKAHEAD_S), cut)
            numbered = self._tracks != _NEW
            yield self._detections[waiting & numbered], self._tracks[waiting & numbered]
            kept = (times >= cut) | (numbered & (times > cut - LONGEST_GAP_S - MEMORY_S))
            self._detections, self._tracks = self._detections[kept], self._tracks[kept]

    def _number(self, count: np.intp, cut: float) -> None:
        window, tracks = self._detections[:count], self._tracks[:count]
        old, new = np.flatnonzero(tracks != _NEW), np.flatnonzero(tracks == _NEW)
        pieces = [old[each] for each in groups(tracks[old])]
        pieces += [new[each] for each in _certain_chains(window[new], self._step)]
        for gap, margin in _ROUNDS:
            habits = Habits.of(window, pieces, self._step, on_floor=self._on_floor)
            people, doubtful = self._joined(pieces, habits, gap, margin)
            pieces = people + doubtful
        people, doubtful = self._joined(pieces, habits)
        for phase in np.arange(0, _CUT_EVERY_S, _CUT_SHIFT_S):
            spell = (window["t"] - window["t"][0] + phase) // _CUT_EVERY_S
            spell[old] = -1
            pieces = [piece[each] for piece in people for each in groups(spell[piece])]
            people, doubtful = self._joined(pieces + doubtful, habits)
        for piece in people:
            if tracks[piece[0]] == _NEW and window["t"][piece[0]] < cut:
                self._count += 1
                tracks[piece[0]] = self._count
            tracks[piece[window["t"][piece] < cut]] = tracks[piece[0]]

    def _joined(
        self, pieces: list[Array], habits: Habits, gap: float = LONGEST_GAP_S, margin: float = 0
    ) -> tuple[list[Array], list[Array]]:
        """Return the joined pieces, and those left out as false. A later round may take them up."""
        rows, step = self._detections, self._step
        tails, heads = (Ends(rows, [it[::way] for it in pieces], step, habits) for way in (1, -1))
        is_old = self._tracks[[piece[0] for piece in pieces]] != _NEW
        before, after = _pairs(tails.time, heads.time, max(gap, step))
        before, after = before[~is_old[after]], after[~is_old[after]]
        costs = link_costs(tails, heads, before, after, step, habits)
        # It is no surprise when a track begins or ends at an entrance, or with the window.
        coming = _EDGE_DISCOUNT * (heads.at_entrance | (heads.time < heads.time.min() + _EDGE_S))
        going = _EDGE_DISCOUNT * (tails.at_entrance | (tails.time > tails.time.max() - _EDGE_S))
        costs += going[before] + coming[after] + margin
        cheap = costs < _BIRTH_COST

        evidence = habits.evidence(rows[np.concatenate(pieces)])
        seen_s = step * np.add.reduceat(evidence, np.cumsum([0, *map(len, pieces[:-1])]))
        # While gaps are short, a real person's pieces are too small to be told from false ones.
        own = np.where(is_old | (gap < 1), _KEPT, seen_s * _WORTH_PER_S)
        worth = own + coming + going
        paths = _cheapest_paths(worth, heads.time, before[cheap], after[cheap], costs[cheap])
        # A few false boxes can lie in a row. A person is seen for a fair share of their time.
        paths = [
            path
            for path in paths
            if own[path].sum() + max(coming[path[0]], going[path[-1]])
            > _BIRTH_COST + _UPKEEP_PER_S * (tails.time[path[-1]] - heads.time[path[0]])
        ]
        left_out = set(range(len(pieces))).difference(*paths)
        joined = [np.concatenate([pieces[each] for each in path]) for path in paths]
        return joined, [pieces[each] for each in sorted(left_out)]


def _pairs(ends: Array, starts: Array, gap: float) -> tuple[Array, Array]:
    """Pair each end with every start that follows it within the gap."""
    order = np.argsort(starts, kind="stable")
    first, last = (np.searchsorted(starts[order], ends + by + 1e-4) for by in (0, gap))
    before, place = ragged(last - first)
    return before, order[first[before] + place]


def _certain_chains(detections: Array, step: float) -> list[Array]:
    """Chain detections in successive frames that are close, when no rival is nearly as close."""
    before, after = _pairs(detections["t"], detections["t"], 1.5 * step)
    one, other = detections[before], detections[after]
    moved = np.hypot(one["x"] - other["x"], one["y"] - other["y"]) / one["scale"]
    usual = np.hypot(np.hypot(one["error"], other["error"]), _FASTEST * step / 3)
    grown = (one["size"] - other["size"]) / np.hypot(one["size_error"], other["size_error"])
    squared = (moved / usual) ** 2 + np.minimum(grown**2, 6)
    certain = squared < 9
    for side in (before, after):
        best = np.full(len(detections), np.inf)
        np.minimum.at(best, side, squared)
        contenders = np.bincount(side, squared < best[side] + 5, len(detections))
        certain &= (squared == best[side]) & (contenders[side] == 1)
    return _chains(len(detections), before[certain], after[certain])


def _chains(count: int, before: Array, after: Array) -> list[Array]:
    links = coo_array((np.ones(len(before)), (before, after)), shape=(count, count))
    return groups(connected_components(links, directed=False)[1])


def _cheapest_paths(
    worth: Array, starts: Array, before: Array, after: Array, costs: Array
) -> list[Array]:
    """Solve the flow in which each unit is a person, and each piece carries at most one."""
    count = len(worth)
    way_in, way_out = np.arange(count), np.arange(count) + count
    source, sink = np.full(count, 2 * count), np.full(count, 2 * count + 1)
    flow = SimpleMinCostFlow()
    arcs = flow.add_arcs_with_capacity_and_unit_cost(
        np.r_[way_in, way_out[before], source, way_out],
        np.r_[way_out, way_in[after], way_in, sink],
        np.ones(3 * count + len(costs), int),
        (1000 * np.r_[-worth, costs, np.full(count, _BIRTH_COST), np.zeros(count)]).astype(int),
    )
    flow.add_arc_with_capacity_and_unit_cost(source[0], sink[0], count, 0)
    flow.set_nodes_supplies([source[0], sink[0]], [count, -count])
    if flow.solve() != flow.OPTIMAL:
        raise RuntimeError("the flow solver failed")
    used, linked = np.split(flow.flows(arcs[: count + len(costs)]) > 0, [count])
    paths = _chains(count, before[linked], after[linked])
    return [path[np.argsort(starts[path])] for path in paths if used[path[0]]]


def filled(times: Array, values: Array, step: float) -> tuple[Array, Array]:
    """Return a track at every frame of its life, with gaps bridged and jitter smoothed."""
    frames = times[0] + np.arange(round((times[-1] - times[0]) / step) + 1) * step
    bridged = np.column_stack([np.interp(frames, times, column) for column in values.T])
    span = min(round(_SMOOTHING_S / step), len(frames) - 1) // 2 * 2 + 1
    return frames, savgol_filter(bridged, span, 1, axis=0) if span > 1 else bridged
