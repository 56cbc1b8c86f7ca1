"""The ids of a visit and of its patient, as callers write them."""

import re

from clinrules.audit.trail.encounters import EncounterId, Encounters, split_id
from clinrules.audit.trail.trail import Trail

MAX_ID_LENGTH = 400
# What programs write for no value counts only as they spell it: "nat" and "Nan" can be real ids.
_PLACEHOLDER = re.compile(
    r"[\W_0]*|-1|NaT|nan|NaN|NAN|(?i:#?n/?a|<na>|#?null!?|\(null\)|none|nil|\\n|undefined|"
    r"unk(nown)?|missing|pending|tb[acd]|not[ _-]?(known|recorded|available|assigned))"
)


def real_id(sent: object) -> str | None:
    """Return an id as text, or None if it only stands in for one."""
    text = "" if sent is None else str(sent).strip()
    return None if _PLACEHOLDER.fullmatch(split_id(text)[1]) else text


def encounter_id_of(trail: Trail, encounter: object, patient: object = None) -> EncounterId | None:
    """Return None if the visit has no real id."""
    number = real_id(encounter)
    return EncounterId.of(trail.sealer, number, real_id(patient)) if number else None


def encounters_under(trail: Trail, encounter: object) -> list[str]:
    """For a search: every encounter that the id could mean, or else a place with no decision."""
    if not (sent := encounter_id_of(trail, encounter)):
        return [EncounterId.of(trail.sealer, str(encounter)).usual_place]
    with trail.database.transaction() as connection:
        return Encounters(connection, sent, trail.trusted).could_be() or [sent.patients_place]
