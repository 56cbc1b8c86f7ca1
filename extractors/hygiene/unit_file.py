"""Reading a unit's file, and finding what does not fit its floor plan."""

from collections.abc import Iterator
from pathlib import Path

from clinrules.engine import ClinrulesError, PackError, suggestion
from clinrules.engine.faults import Fault
from clinrules.engine.loading.documents import read_document
from clinrules.engine.loading.places import Place
from clinrules.extractors.hygiene.plan import Plan, distances, edges
from clinrules.extractors.hygiene.unit import UNIT_FILE, Unit

MAX_BYTES = 1_000_000


def load_unit(folder: Path) -> Unit:
    path = folder / UNIT_FILE
    if not path.is_file():
        raise ClinrulesError(f"There is no {UNIT_FILE} in {folder}.")
    if path.stat().st_size > MAX_BYTES:
        raise ClinrulesError(f"A unit file has at most {MAX_BYTES:,} bytes.")
    try:
        unit, root = read_document(str(path), path.read_text(encoding="utf-8-sig"), Unit)
    except UnicodeDecodeError:
        raise ClinrulesError(f"{path} is not UTF-8 text; save it as UTF-8.") from None
    if faults := list(_misplaced(unit, root)):
        raise PackError(faults)
    return unit


def _misplaced(unit: Unit, root: Place) -> Iterator[Fault]:
    for name, door in unit.doors.items():
        place = root.at("doors", name)
        if door.room not in unit.rooms:
            yield place.fault(f'there is no room "{door.room}"{suggestion(door.room, unit.rooms)}')
        elif distances(door.between, edges(unit.rooms[door.room])).min(axis=1).max() > 0.3:
            yield place.fault(f'door "{name}" is not on the outline of room "{door.room}"')
    for name in unit.rooms.keys() - {door.room for door in unit.doors.values()}:
        yield root.at("rooms", name).fault(f'room "{name}" has no door')
    plan = Plan(unit)
    for name, dispenser in unit.dispensers.items():
        if not plan.holds([dispenser.at], margin=0.3)[0]:
            yield root.at("dispensers", name).fault(f'dispenser "{name}" is off the floor plan')
