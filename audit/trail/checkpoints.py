"""Signed notes of how far the trail reached, kept outside the database."""

import hashlib
import os
import re
from pathlib import Path
from typing import NamedTuple, Self

SQLITE_FILE = "audit.sqlite"
_FILE_NAME = re.compile(r"(in-|at-)?[0-9a-f]{16}(\.[0-9]+)?")


class Checkpoint(NamedTuple):
    position: int
    seal: str
    signature: str

    def __str__(self) -> str:
        return f"{self.position:019} {self.seal} {self.signature}"

    @classmethod
    def parse(cls, line: str) -> Self | None:
        found = re.fullmatch(r"([0-9]{1,19}) ([0-9a-f]{64}) ([0-9a-f]{64})", line.strip())
        return cls(int(found[1]), found[2], found[3]) if found else None


class CheckpointFolder:
    """One database's latest checkpoint, and any that the database turned out not to reach."""

    def __init__(self, folder: Path, database: str) -> None:
        self._folder, file = folder, Path(database)
        # A file beside the folder moves with it, and so is known by its name alone.
        is_beside = file.parent == folder.parent.resolve()
        self._latest = folder / (
            f"in-{_hashed(file.name)}" if is_beside else f"at-{_hashed(database)}"
        )
        # Format 0002 named each by its address, and a data folder may have moved since.
        self._former = _hashed(database)
        self._has_every_former = is_beside and file.name == SQLITE_FILE

    def latest(self) -> Checkpoint | None:
        try:
            return Checkpoint.parse(self._latest.read_text())
        except (OSError, ValueError):
            return None

    def advance(self, checkpoint: Checkpoint) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # All have one length, so writing in place needs no truncation and no second sync.
        file = os.open(self._latest, os.O_WRONLY | os.O_CREAT, 0o600)
        try:
            os.write(file, f"{checkpoint}\n".encode())
        finally:
            os.close(file)

    def set_aside(self, checkpoint: Checkpoint) -> None:
        kept = self._latest.with_suffix(f".{checkpoint.position}")
        kept.touch(mode=0o600)
        kept.write_text(f"{checkpoint}\n")

    def files(self) -> list[Path]:
        return [each for each in self._all() if each.stem in (self._latest.name, self._former)]

    def from_before_a_move(self) -> list[Path]:
        return [each for each in self._others() if self._has_every_former and "-" not in each.stem]

    def of_other_addresses(self) -> list[Path]:
        return sorted(set(self._others()) - set(self.from_before_a_move()))

    def _others(self) -> list[Path]:
        return sorted(set(self._all()) - set(self.files()))

    def _all(self) -> list[Path]:
        return sorted(each for each in self._folder.glob("*") if _FILE_NAME.fullmatch(each.name))


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
