"""How people move, and so how likely it is that one piece of track continues another."""

from typing import NamedTuple

import numpy as np

from clinrules.extractors.hygiene.arrays import Array

DETECTION = np.dtype(
    [
        *((name, "f8") for name in ("t", "x", "y")),
        ("scale", "f8"),  # Units of x and y in a metre, so that pixels serve as well as a floor.
        ("error", "f8"),  # Of the position, in metres.
        ("size", "f8"),  # The logarithm of the person's height.
        ("size_error", "f8"),
        ("score", "f8"),  # From 0 to 1 for each sensor that saw it.
        ("at_entrance", "?"),
        ("source", "i8"),  # The caller's own reference.
    ]
)

MEMORY_S = 3.0
_SPEED = 0.8  # Metres a second along each axis, as a standard deviation.
_PERSISTENCE_S = 4.0
_PERSISTING_SIZE_ERROR = 0.3
_TAIL_DEGREES = 8
_UNSEEN_COST_PER_S = 1.5
_RETURNING_COST = 12


class State(NamedTuple):
    """Position and velocity with their covariance, which both axes share, for many tracks."""

    at: Array
    velocity: Array
    pp: Array
    pv: Array
    vv: Array

    def after(self, seconds: Array, scale: Array) -> "State":
        """Predict under a velocity that wanders and fades (an Ornstein-Uhlenbeck process)."""
        fade = np.exp(-seconds / _PERSISTENCE_S)
        travel, variance = _PERSISTENCE_S * (1 - fade), (_SPEED * scale) ** 2
        wander = 2 * seconds * _PERSISTENCE_S - travel * (2 * _PERSISTENCE_S + travel)
        return State(
            self.at + self.velocity * travel[:, None],
            self.velocity * fade[:, None],
            self.pp + travel * (2 * self.pv + travel * self.vv) + variance * wander,
            fade * (self.pv + travel * self.vv) + variance * travel * (1 - fade),
            fade**2 * self.vv + variance * (1 - fade**2),
        )

    def seeing(self, at: Array, variance: Array) -> "State":
        gain, push = self.pp / (self.pp + variance), self.pv / (self.pp + variance)
        return State(
            self.at + gain[:, None] * (at - self.at),
            self.velocity + push[:, None] * (at - self.at),
            self.pp * (1 - gain),
            self.pv * (1 - gain),
            self.vv - push * self.pv,
        )

    def take(self, index: Array) -> "State":
        return State(*(part[index] for part in self))


class Ends:
    """One end of each piece of track, as a Kalman filter that runs towards it leaves it."""

    def __init__(self, detections: Array, pieces: list[Array], step: float) -> None:
        """Each piece lists its detections so that the end in question comes last."""
        length = min(round(MEMORY_S / step) + 1, max(map(len, pieces)))
        index = np.full((len(pieces), length), -1)
        for row, piece in zip(index, pieces, strict=True):
            row[-len(piece[-length:]) :] = piece[-length:]
        real = index >= 0
        rows = detections[np.where(real, index, index[np.arange(len(index)), real.argmax(1), None])]
        self.time, self.scale = rows["t"][:, -1], rows["scale"][:, -1]

        self.at_entrance = rows["at_entrance"][:, -1]

        at, zeros = np.stack([rows["x"], rows["y"]], axis=-1), np.zeros(len(pieces))
        variances = np.where(real, (rows["error"] * rows["scale"]) ** 2, np.inf)
        steps = np.abs(np.diff(rows["t"], prepend=rows["t"][:, :1]))
        state = State(
            at[:, 0], 0 * at[:, 0], 1e4 * self.scale**2, zeros, (_SPEED * self.scale) ** 2
        )
        for column in range(length):
            state = state.after(steps[:, column], self.scale)
            state = state.seeing(at[:, column], variances[:, column])
        self.state = state

        age = np.abs(rows["t"] - self.time[:, None])
        weights = real * np.exp(-age / MEMORY_S) / rows["size_error"] ** 2
        self.size = np.average(rows["size"], axis=1, weights=weights)
        # Errors in size persist from frame to frame, so averaging removes only part of them.
        typical = np.average(rows["size_error"], axis=1, weights=weights)
        self.size_variance = 1 / weights.sum(axis=1) + (_PERSISTING_SIZE_ERROR * typical) ** 2


def link_costs(tails: Ends, heads: Ends, before: Array, after: Array) -> Array:
    """Return the negative log-likelihood that each piece `after` continues its piece `before`."""
    gap, scale = heads.time[after] - tails.time[before], heads.scale[after]
    scale = (scale + tails.scale[before]) / 2
    expected, found = tails.state.take(before).after(gap, scale), heads.state.take(after)
    # A head was filtered backwards in time, so its velocity points the other way.
    off, faster = found.at - expected.at, -found.velocity - expected.velocity
    pp, pv, vv = expected.pp + found.pp, expected.pv - found.pv, expected.vv + found.vv
    volume = pp * vv - pv**2
    squared = vv * (off**2).sum(1) - 2 * pv * (off * faster).sum(1) + pp * (faster**2).sum(1)
    size_variance = (tails.size_variance[before] + heads.size_variance[after]) * (1 + gap)
    grown = (heads.size[after] - tails.size[before]) ** 2 / size_variance
    return np.asarray(
        (_TAIL_DEGREES + 4) / 2 * np.log1p(squared / volume / _TAIL_DEGREES)
        + np.log(2 * np.pi * volume / (scale**4 * _SPEED**2))
        + 2.5 * np.log1p(grown / 4)
        + _UNSEEN_COST_PER_S * gap
        # Whoever comes in just after someone has left is most likely someone else.
        + _RETURNING_COST * (gap > 0.35) * (tails.at_entrance[before] & heads.at_entrance[after])
    )
