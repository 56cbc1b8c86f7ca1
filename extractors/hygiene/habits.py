"""What the detections at hand show about their own errors, and about how people move there."""

from typing import NamedTuple, Self

import numpy as np

from clinrules.extractors.hygiene.arrays import Array, ragged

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

# Triples are for x, y and size. The usual values count as much as this many seconds of track.
_PRIOR_S = 2.0
_USUAL_SPEED, _LEAST_SPEED = np.array([0.8, 0.8, 0.03]), np.array([0.15, 0.15, 0.002])
_USUAL_PERSISTENCE_S, _PERSISTENCE_RANGE_S = 4.0, (0.5, 30.0)
_LEAST_NOISE = 0.25
_SCORE_BANDS = (0.1, 0.25, 0.5)  # Quantiles, since each detector has its own scale of scores.
_JITTER_S, _STRIDE_S, _LASTING_S, _BLINK_S = 0.25, 1.0, 1.0, 0.5
_SLOWEST_WALK = 0.2


def places(detections: Array) -> Array:
    return np.column_stack([detections["x"], detections["y"], detections["size"]])


def units(detections: Array) -> Array:
    return np.column_stack([detections["scale"], detections["scale"], np.ones(len(detections))])


def _stated_errors(detections: Array) -> Array:
    return np.column_stack([detections["error"], detections["error"], detections["size_error"]])


class Habits(NamedTuple):
    scores: Array
    """The middle of each band of scores."""
    noise: Array
    """For each band, the errors found as multiples of those stated."""
    trust: Array
    """For each band, how often a detection belongs to a lasting piece, beside the best band."""
    found: float
    """The share of frames in which someone in plain view is detected."""
    speed: Array
    """Of those who walk, as a standard deviation."""
    persistence_s: Array
    """How long a velocity lasts."""

    @classmethod
    def of(cls, detections: Array, pieces: list[Array], step: float, *, on_floor: bool) -> Self:
        """Measure pieces of track. No truth is needed, as most pieces are of one person."""
        lengths, prior = np.array([len(piece) for piece in pieces]), _PRIOR_S / step
        rows, owner = detections[np.concatenate(pieces)], ragged(lengths)[0]
        # Frames are numbered so that no piece comes near another.
        frames = owner * 2**32 + np.rint((rows["t"] - rows["t"].min()) / step).astype(int)
        stated = _stated_errors(rows)

        def variance(samples: Array, usual: Array) -> Array:
            # A quantile passes over the jumps of wrong links. For a normal, this one is 1.28.
            seen = (np.quantile(abs(samples), 0.8, axis=0) / 1.28) ** 2 if len(samples) else usual
            blend = (len(samples) * seen + prior * usual) / (len(samples) + prior)
            # An image has an up. On a floor, anyone may turn out of the common direction.
            return np.r_[[blend[:2].mean()] * 2, blend[2]] if on_floor else np.asarray(blend)

        # In so short a time nobody changes course, so a bend in a path is error.
        middle, _, bends, _ = _differences(rows, frames, _JITTER_S, step)
        jitter = bends / stated[middle] / np.sqrt(6)
        overall = variance(jitter, np.ones(3))
        band = np.searchsorted(np.quantile(rows["score"], _SCORE_BANDS), rows["score"], "right")
        bands = [band == each for each in np.unique(band)]
        noise = np.sqrt([variance(jitter[each[middle]], overall) for each in bands])
        lasting = lengths[owner] * step >= _LASTING_S
        trust = np.array([(lasting[each].sum() + prior) / (each.sum() + prior) for each in bands])
        skips = np.diff(frames)[np.diff(frames) * step <= _BLINK_S]

        _, velocities, bends, lag = _differences(rows, frames, _STRIDE_S, step)
        walking = np.hypot(*velocities.T[:2]) > _SLOWEST_WALK
        error = overall * np.median(stated, axis=0) ** 2
        speed = variance(velocities[walking], _USUAL_SPEED**2 + error / lag**2) - error / lag**2
        speed = np.sqrt(speed.clip(_LEAST_SPEED**2))
        # Besides its errors, a bend's variance is this divided by the persistence.
        swerve = 4 / 3 * speed**2 * lag**3
        bent = variance(bends[walking], swerve / _USUAL_PERSISTENCE_S + 6 * error) - 6 * error
        return cls(
            scores=np.array([np.median(rows["score"][each]) for each in bands]),
            noise=noise.clip(_LEAST_NOISE),
            trust=trust / trust.max(),
            found=(len(skips) + prior) / (skips.sum() + prior),
            speed=speed,
            persistence_s=(swerve / bent.clip(1e-12)).clip(*_PERSISTENCE_RANGE_S),
        )

    def errors(self, detections: Array) -> Array:
        """Return standard deviations, in the detections' own units."""
        noise = [np.interp(detections["score"], self.scores, axis) for axis in self.noise.T]
        return np.asarray(_stated_errors(detections) * units(detections) * np.transpose(noise))

    def evidence(self, detections: Array) -> Array:
        """Return how many frames of a surely real person each detection is worth."""
        trust = np.interp(detections["score"], self.scores, self.trust)
        return np.asarray(detections["score"].clip(max=1) * trust / self.found)


def _differences(
    rows: Array, frames: Array, seconds: float, step: float
) -> tuple[Array, Array, Array, float]:
    """Return the rows seen also this long before and after, velocities, bends and the exact lag."""
    lag = max(round(seconds / step), 1)
    before, after = (
        np.searchsorted(frames, frames + by).clip(max=len(rows) - 1) for by in (-lag, lag)
    )
    middle = np.flatnonzero((frames[before] == frames - lag) & (frames[after] == frames + lag))
    at, unit = places(rows), units(rows)[middle]
    first, second = (
        (at[middle] - at[before[middle]]) / unit,
        (at[after[middle]] - at[middle]) / unit,
    )
    return middle, (first + second) / (2 * lag * step), second - first, lag * step
