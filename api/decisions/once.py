"""Making something costly on first need."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

Made = TypeVar("Made")


class Once(Generic[Made]):
    """Unlike with `functools.cache`, threads that ask together wait for one making."""

    def __init__(self, make: Callable[[], Made]) -> None:
        self._make, self._making = make, threading.Lock()
        self._made: Made | None = None

    def __call__(self) -> Made:
        with self._making:
            if self._made is None:
                self._made = self._make()
            return self._made
