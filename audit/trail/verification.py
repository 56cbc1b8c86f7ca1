"""Finding the first place where the trail is not as it was written."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import select

from clinrules.audit.trail.addenda import Addendum, Loss
from clinrules.audit.trail.chain import reaches, read_head
from clinrules.audit.trail.checkpoints import Checkpoint
from clinrules.audit.trail.rows import Row
from clinrules.audit.trail.tables import entries
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError

_LOSSES = "losses"


@dataclass
class Verification:
    entries: int = 0
    last_seal: str = ""
    redacted: int = 0
    fault: str | None = None


def verify(trail: Trail, checkpoint_files: Iterable[Path] = ()) -> Verification:
    head = read_head(trail.database)  # Read first: entries that arrive meanwhile only follow it.
    found, seal_at_head = Verification(), ""
    sound_packs: set[str | None] = {None}
    for row in trail.rows():
        fault = trail.damage(row) or _misplacement(trail, row, found.entries + 1, found.last_seal)
        if not fault and row["pack"] not in sound_packs and not trail.pack_files(row["pack"]):
            fault = "its rule pack was altered or removed"
        if fault:
            found.fault = f"Entry {row['position']} ({row['id']}): {fault}."
            return found
        sound_packs.add(row["pack"])
        found.entries, found.last_seal = found.entries + 1, row["seal"]
        found.redacted += bool(row["redacted_at"])
        if found.entries == head.position:
            seal_at_head = row["seal"]

    count = found.entries
    if not trail.chain.is_signed(head):
        found.fault = f"The head was altered: entries from {count + 1} on may have been removed."
    elif count < head.position:
        found.fault = f"Entry {count + 1} was removed: the trail had {head.position} entries."
    elif seal_at_head != head.seal or read_head(trail.database).position < count:
        found.fault = f"The head does not belong to these {count} entries."
    elif lost := next(_unreached(trail, checkpoint_files), None):
        found.fault = (
            f"It was cut off or put back: a checkpoint shows an entry {lost.position} that it no "
            'longer has. After a restore, record that with "clinrules audit admit-loss", '
            "and the same --checkpoint if you gave one."
        )
    return found


def losses(trail: Trail) -> list[Addendum[Loss]]:
    return trail.about([_LOSSES], Loss)


def admit_loss(trail: Trail, checkpoint_files: Iterable[Path], actor: str, reason: str) -> int:
    """Record each checkpoint that the trail no longer reaches, and return how many."""
    lost = set(_unreached(trail, checkpoint_files))
    details = (Loss(position=each.position, seal=each.seal, reason=reason) for each in sorted(lost))
    trail.add(*(Addendum(detail, actor, _LOSSES) for detail in details))
    return len(lost)


def unreached_at_other_addresses(trail: Trail) -> list[Path]:
    """These show a loss if the database has moved, and nothing if this is a trial restore."""
    files = trail.chain.checkpoints.of_other_addresses() if trail.chain.checkpoints else []
    return [path for path in files if any(_lost(trail, _signed_in(trail, path)))]


def _unreached(trail: Trail, checkpoint_files: Iterable[Path]) -> Iterator[Checkpoint]:
    checkpoints = []
    if folder := trail.chain.checkpoints:
        for path in folder.files():
            checkpoints += _read_checkpoints(trail, path, may_be_empty=True)
        for path in folder.from_before_a_move():
            checkpoints += _signed_in(trail, path)
    for path in checkpoint_files:
        checkpoints += _read_checkpoints(trail, path, may_be_empty=False)
    return _lost(trail, checkpoints)


def _lost(trail: Trail, checkpoints: Iterable[Checkpoint]) -> Iterator[Checkpoint]:
    admitted = {each.detail.seal for each in losses(trail)}
    for checkpoint in checkpoints:
        with trail.database.transaction() as connection:
            is_reached = reaches(connection, checkpoint)
        if not is_reached and checkpoint.seal not in admitted:
            yield checkpoint


def _signed_in(trail: Trail, path: Path) -> list[Checkpoint]:
    """A folder may also hold the checkpoints of a trail with another key."""
    checkpoint = Checkpoint.parse(path.read_text(errors="replace"))
    return [checkpoint] if checkpoint and trail.chain.is_signed(checkpoint) else []


def _read_checkpoints(trail: Trail, path: Path, *, may_be_empty: bool) -> list[Checkpoint]:
    checkpoints = []
    for number, line in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), start=1):
        if line.strip():
            checkpoints.append(checkpoint := Checkpoint.parse(line))
            if not (checkpoint and trail.chain.is_signed(checkpoint)):
                raise ClinrulesError(f"{path}:{number} is no checkpoint signed with this key.")
    if not (checkpoints or may_be_empty):
        raise ClinrulesError(f"{path} has no checkpoint.")
    return list(filter(None, checkpoints))


def _misplacement(trail: Trail, row: Row, position: int, previous_seal: str) -> str | None:
    if row["previous_seal"] == previous_seal:
        return None if row["position"] == position else f"it was reordered from {position}"
    # If the entry that belongs here is still somewhere, it was moved rather than removed.
    with trail.database.transaction() as connection:
        displaced = connection.scalar(
            select(entries.c.id).where(entries.c.previous_seal == previous_seal)
        )
    if displaced:
        return f"it was reordered: {displaced} belongs at {position}"
    return f"entry {position}, before it, was removed"
