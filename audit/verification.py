"""Finding the first place where the trail is not as it was written."""

from dataclasses import dataclass

from sqlalchemy import RowMapping, select

from clinrules.audit.tables import entries
from clinrules.audit.trail import Trail


@dataclass(frozen=True)
class Verification:
    entries: int
    last_seal: str
    fault: str | None = None


def verify(trail: Trail) -> Verification:
    head = trail.head()  # Read first: entries that arrive meanwhile only follow it.
    count, seal, seal_at_head = 0, "", ""
    sound_packs: set[str | None] = {None}
    for row in trail.rows():
        fault = trail.damage(row) or _misplacement(trail, row, count + 1, seal)
        if not fault and row["pack"] not in sound_packs and not trail.pack_files(row["pack"]):
            fault = "its rule pack was altered or removed"
        if fault:
            return Verification(count, seal, f"Entry {row['position']} ({row['id']}): {fault}.")
        sound_packs.add(row["pack"])
        count, seal = count + 1, row["seal"]
        if count == head["position"]:
            seal_at_head = seal

    if head["signature"] != trail.sealer.head_signature(head["position"], head["seal"]):
        fault = f"The head was altered: entries from {count + 1} on may have been removed."
    elif count < head["position"]:
        fault = f"Entry {count + 1} was removed: the trail had {head['position']} entries."
    elif seal_at_head != head["seal"] or trail.head()["position"] < count:
        fault = f"The head does not belong to these {count} entries."
    else:
        fault = None
    return Verification(count, seal, fault)


def _misplacement(trail: Trail, row: RowMapping, position: int, previous_seal: str) -> str | None:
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
