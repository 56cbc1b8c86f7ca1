"""A file that waits, encrypted, between one page and the next, where any worker finds it."""

import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from clinrules.api.web.forms import KEPT_SECONDS
from clinrules.api.web.visitor import Visitor
from clinrules.audit.access.tokens import Tokens, digest

_PIECE_BYTES = 4_000_000


class Uploads:
    """Each person has one at most. Its key is in their page alone."""

    def __init__(self, visitor: Visitor) -> None:
        self._pieces = Tokens(visitor.site.trail.database, "upload")
        self._holder = digest(visitor.actor)

    def keep(self, file: BinaryIO) -> str:
        self.discard()
        key, expires_at = secrets.token_urlsafe(32), time.time() + KEPT_SECONDS
        pieces = chain(iter(partial(file.read, _PIECE_BYTES), b""), [b""])
        for number, piece in enumerate(pieces):
            self._pieces.claim(self._secret(key, number), expires_at, self._holder)
            self._pieces.fill(self._secret(key, number), piece)
        return key

    @contextmanager
    def opened(self, key: str, name: str) -> Iterator[Path | None]:
        """Yield a copy with the name's ending, or None if the file is no longer kept."""
        ending = re.search(r"(\.[a-z]{1,10}(\.gz)?)?$", name[-20:].lower())
        with TemporaryDirectory() as folder:
            path = Path(folder) / f"upload{ending[0] if ending else ''}"
            with path.open("wb") as file:
                for number in count():
                    if not (piece := self._pieces.content(self._secret(key, number))):
                        break
                    file.write(piece)
            # An empty piece ends a file, so one that was discarded meanwhile is not read in part.
            yield None if piece is None else path

    def discard(self) -> None:
        self._pieces.revoke(self._holder)

    def _secret(self, key: str, number: int) -> str:
        return f"{self._holder} {key} {number}"
