"""Linking detections into tracks by min-cost flow, a window at a time.

Detections that can only be the same person are chained first. The flow then joins these pieces
in rounds that allow ever longer gaps, so each round knows speeds and sizes better than the last.
Last, the tracks are cut at shifting moments and joined afresh, which undoes early mistakes.
"""

from collections.abc import Iterator

import numpy as np
from ortools.graph.python.min_cost_flow import SimpleMinCostFlow
from scipy.signal import savgol_filter
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from clinrules.extractors.hygiene.arrays import Array, groups, ragged
from clinrules.extractors.hygiene.motion import DETECTION, MEMORY_S, Ends, link_costs

LONGEST_GAP_S = 4.0
LOOKAHEAD_S = 8.0
_WINDOW_S = 40.0
_ROUNDS = ((0.3, 1.0), (0.3, 4.0), (1.0, 5.0), (2.0, 7.0), (LONGEST_GAP_S, 9.0))
"""The longest gap in seconds, and what it costs to begin a new track."""
_CUT_EVERY_S, _CUT_SHIFT_S = 4.0, 0.5
_WORTH_PER_S = 20.0
_FASTEST = 2.5
_SMOOTHING_S = 0.6
_NEW = -1


class Linker:
    """Takes detections in order of time, and hands them back with their tracks' numbers."""

    def __init__(self, step: float) -> None:
        """`step` is the time between frames."""
        self._step = step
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
        for gap, birth in _ROUNDS:
            pieces = self._joined(pieces, gap, birth)
        for phase in np.arange(0, _CUT_EVERY_S, _CUT_SHIFT_S):
            spell = (window["t"] - window["t"][0] + phase) // _CUT_EVERY_S
            spell[old] = -1
            pieces = [piece[each] for piece in pieces for each in groups(spell[piece])]
            pieces = self._joined(pieces, *_ROUNDS[-1])
        pieces = self._joined(pieces, *_ROUNDS[-1], may_drop=True)
        for piece in pieces:
            if tracks[piece[0]] == _NEW and window["t"][piece[0]] < cut:
                self._count += 1
                tracks[piece[0]] = self._count
            tracks[piece[window["t"][piece] < cut]] = tracks[piece[0]]

    def _joined(
        self, pieces: list[Array], gap: float, birth: float, *, may_drop: bool = False
    ) -> list[Array]:
        """With `may_drop`, the flow can leave a piece out as a false alarm."""
        is_old = self._tracks[[piece[0] for piece in pieces]] != _NEW
        worth = np.full(len(pieces), 1e3)
        if may_drop:
            seen = np.array([self._detections["score"][each].clip(max=1).sum() for each in pieces])
            worth[~is_old] = seen[~is_old] * self._step * _WORTH_PER_S
        links = _candidates(self._detections, pieces, is_old, max(gap, self._step), self._step)
        paths = _cheapest_paths(worth, birth, *links)
        return [np.concatenate([pieces[each] for each in path]) for path in paths]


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


def _candidates(
    window: Array, pieces: list[Array], is_old: Array, gap: float, step: float
) -> tuple[Array, Array, Array, Array]:
    tails, heads = Ends(window, pieces, step), Ends(window, [each[::-1] for each in pieces], step)
    before, after = _pairs(tails.time, heads.time, gap)
    before, after = before[~is_old[after]], after[~is_old[after]]
    return heads.time, before, after, link_costs(tails, heads, before, after)


def _cheapest_paths(
    worth: Array, birth: float, starts: Array, before: Array, after: Array, costs: Array
) -> list[Array]:
    """Solve the flow in which each unit is a person, and each piece carries at most one."""
    before, after, costs = (each[costs < birth] for each in (before, after, costs))
    count = len(worth)
    way_in, way_out = np.arange(count), np.arange(count) + count
    source, sink = np.full(count, 2 * count), np.full(count, 2 * count + 1)
    flow = SimpleMinCostFlow()
    arcs = flow.add_arcs_with_capacity_and_unit_cost(
        np.r_[way_in, way_out[before], source, way_out],
        np.r_[way_out, way_in[after], way_in, sink],
        np.ones(3 * count + len(costs), int),
        (1000 * np.r_[-worth, costs, np.full(count, birth), np.zeros(count)]).astype(int),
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
