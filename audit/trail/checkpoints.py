"""Signed notes of how far the trail reached, kept outside the database."""

import hashlib
import os
import re
from pathlib import Path
from typing import NamedTuple, Self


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
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._latest = folder / hashlib.sha256(database.encode()).hexdigest()[:16]

    def latest(self) -> Checkpoint | None:
        try:
            return Checkpoint.parse(self._latest.read_text())
        except (OSError, ValueError):
            return None

    def advance(self, checkpoint: Checkpoint) -> None:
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
        return sorted(self._latest.parent.glob(f"{self._latest.name}*"))
