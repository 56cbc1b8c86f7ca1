"""Array types and helpers that the stages share."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Depth: TypeAlias = NDArray[np.uint16]
"""Millimetres along the optical axis; 0 where the sensor got no return."""


def runs(flags: Array) -> Iterator[slice]:
    """Yield each unbroken stretch of true values."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return map(slice, edges[::2], edges[1::2])


def groups(keys: Array) -> list[Array]:
    """Return the indices of each distinct key, in order of key and then of index."""
    order = np.argsort(keys, kind="stable")
    return (
        np.split(order, np.flatnonzero(keys[order][1:] != keys[order][:-1]) + 1)
        if len(keys)
        else []
    )


def ragged(counts: Array) -> tuple[Array, Array]:
    """For lists of these lengths laid end to end, return each item's list and its place in it."""
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner]


def bearing(degrees: float) -> Array:
    """The level unit vector that is this far anticlockwise from the x axis."""
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees)), 0.0])
