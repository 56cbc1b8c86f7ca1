"""How people move, and so how likely it is that one piece of track continues another."""

from typing import NamedTuple

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, ragged
from clinrules.extractors.hygiene.habits import Habits, places, units

MEMORY_S = 8.0
_BEAT_S = 0.25  # Detections are averaged over this time, so a fast camera costs no more.
_ERROR_LASTS_S, _LASTING_ERROR = 0.15, 0.5
_TAIL_DEGREES, _SIZE_TAIL_DEGREES = 8, 4
_SIZE_SPREAD = 0.5  # The range of sizes that a stranger might have.
_STANDING_SHARE, _SWAY = 0.2, 0.05  # The sway of someone standing, in metres a second.
_UNSEEN_COST_PER_S, _UNSEEN_COST_PER_LOG = 0.6, 0.6
_RETURNING_COST = 12


class State(NamedTuple):
    """Place and velocity with their covariance, by track and by axis: x, y and size."""

    at: Array
    velocity: Array
    pp: Array
    pv: Array
    vv: Array

    def after(self, seconds: Array, speed: Array, persistence: Array) -> "State":
        """Predict under a velocity that wanders and fades (an Ornstein-Uhlenbeck process)."""
        fade = np.exp(-seconds[:, None] / persistence)
        travel, variance = persistence * (1 - fade), speed**2
        wander = 2 * seconds[:, None] * persistence - travel * (2 * persistence + travel)
        return State(
            self.at + self.velocity * travel,
            self.velocity * fade,
            self.pp + travel * (2 * self.pv + travel * self.vv) + variance * wander,
            fade * (self.pv + travel * self.vv) + variance * travel * (1 - fade),
            fade**2 * self.vv + variance * (1 - fade**2),
        )

    def seeing(self, at: Array, variance: Array) -> "State":
        gain, push = self.pp / (self.pp + variance), self.pv / (self.pp + variance)
        return State(
            self.at + gain * (at - self.at),
            self.velocity + push * (at - self.at),
            self.pp * (1 - gain),
            self.pv * (1 - gain),
            self.vv - push * self.pv,
        )

    def take(self, index: Array) -> "State":
        return State(*(part[index] for part in self))


class Ends:
    """One end of each piece of track, as a Kalman filter that runs towards it leaves it."""

    def __init__(self, detections: Array, pieces: list[Array], step: float, habits: Habits) -> None:
        """Each piece lists its detections so that the end in question comes last."""
        last = detections[[piece[-1] for piece in pieces]]
        self.time, self.unit, self.at_entrance = last["t"], units(last), last["at_entrance"]
        owner = ragged(np.array([len(piece) for piece in pieces]))[0]
        rows = detections[np.concatenate(pieces)]
        age = abs(rows["t"] - self.time[owner])
        rows, owner, age = (each[age < MEMORY_S] for each in (rows, owner, age))
        beat = ((age + min(step, _BEAT_S) / 2) / _BEAT_S).astype(int)

        def by_beat(values: Array) -> Array:
            cells, size = beat * len(pieces) + owner, (beat.max() + 1) * len(pieces)
            sums = np.stack([np.bincount(cells, axis, size) for axis in values.T], axis=-1)
            return sums.reshape(-1, len(pieces), 3)[::-1]

        weights = habits.errors(rows) ** -2 / max(_ERROR_LASTS_S / step, 1)
        totals = by_beat(weights) + 1e-30
        spots, ages = (by_beat(weights * each) / totals for each in (places(rows), age[:, None]))
        speed = habits.speed * self.unit
        state = State(places(last), 0 * speed, 1e4 * self.unit**2, 0 * speed, speed**2)
        now = np.full(len(pieces), MEMORY_S)
        for spot, total, its_age in zip(spots, totals, ages[..., 0], strict=True):
            then = np.where(total[:, 0] > 1e-29, its_age, now)
            state = state.after(now - then, speed, habits.persistence_s).seeing(spot, 1 / total)
            now = then
        state = state.after(now, speed, habits.persistence_s)
        # Errors persist from frame to frame, so averaging removes only part of them.
        self.state = state._replace(pp=state.pp + (_LASTING_ERROR * habits.errors(last)) ** 2)

        # The odds on standing rise by how much likelier no velocity is than it was beforehand.
        doubt = (state.vv + (_SWAY * self.unit) ** 2)[:, :2]
        ratio = np.exp(-(state.velocity[:, :2] ** 2) / doubt / 2) * speed[:, :2] / np.sqrt(doubt)
        odds = ratio.prod(axis=1) * _STANDING_SHARE / (1 - _STANDING_SHARE)
        self.standing = odds / (1 + odds)


def link_costs(
    tails: Ends, heads: Ends, before: Array, after: Array, step: float, habits: Habits
) -> Array:
    """Return the negative log-likelihood that each piece `after` continues its piece `before`."""
    gap, unit = heads.time[after] - tails.time[before], (heads.unit[after] + tails.unit[before]) / 2
    lost, found, speed = tails.state.take(before), heads.state.take(after), habits.speed * unit
    expected = lost.after(gap, speed, habits.persistence_s)
    # A head was filtered backwards in time, so its velocity points the other way.
    off, faster = found.at - expected.at, -found.velocity - expected.velocity
    pp, pv, vv = expected.pp + found.pp, expected.pv - found.pv, expected.vv + found.vv
    volume = pp * vv - pv**2
    squared = (vv * off**2 - 2 * pv * off * faster + pp * faster**2) / volume
    vagueness = np.log(2 * np.pi * volume / (unit * speed) ** 2) / 2
    walked = _surprise(squared[:, :2].sum(1), 4, _TAIL_DEGREES) + vagueness[:, :2].sum(1)
    # Whoever walks in just after someone has left is most likely someone else.
    walked += (
        _RETURNING_COST * (gap > 0.35) * (tails.at_entrance[before] & heads.at_entrance[after])
    )
    grew = _surprise(squared[:, 2], 2, _SIZE_TAIL_DEGREES) + vagueness[:, 2] - np.log(_SIZE_SPREAD)

    # Whoever stands still is found at the same spot, however long they were hidden.
    spread = ((lost.pp + found.pp) / unit**2 + _SWAY**2 * gap[:, None])[:, :2]
    shifted = ((found.at - lost.at) / unit)[:, :2] ** 2 / spread
    stood = _surprise(shifted.sum(1), 2, _TAIL_DEGREES) + np.log(2 * np.pi * spread).sum(1) / 2
    stood -= np.log(tails.standing[before] * heads.standing[after] / _STANDING_SHARE + 1e-30)
    return np.asarray(
        grew
        - np.logaddexp(-walked, -stood)
        + _UNSEEN_COST_PER_S * gap
        + _UNSEEN_COST_PER_LOG * np.log((gap / max(step, 0.1)).clip(1))
    )


def _surprise(squared: Array, dimensions: int, degrees: float) -> Array:
    """Student's t, whose long tails forgive a sudden turn or a stoop."""
    return np.asarray((degrees + dimensions) / 2 * np.log1p(squared / degrees))
