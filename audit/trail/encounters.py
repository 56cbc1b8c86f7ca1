"""Which encounter an id means, though the trail holds no id.

An encounter's entries share a subject, its place. Every place begins with the keyed hash of the
visit's number, so that one range of the index holds all that a bare number could mean. Each
decision seals the hashes of the rest of its encounter's ids.
"""

from collections.abc import Callable
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple, Self

from pydantic_core import from_json
from sqlalchemy import Connection, bindparam, case, func, select

from clinrules.audit.trail.record import Names
from clinrules.audit.trail.rows import DECISION, ENTRIES, Row, decompressed
from clinrules.audit.trail.sealing import Sealer
from clinrules.audit.trail.tables import entries

MOST_WITH_A_NUMBER = 30  # Past these, only an exact match is found.

_last_decision = func.max(case((entries.c.kind == DECISION, entries.c.position)))
_PLACES = select(entries.c.subject, _last_decision).group_by(entries.c.subject)
_IN_RANGE = (
    _PLACES.where(entries.c.subject.between(bindparam("first"), bindparam("last")))
    .order_by(entries.c.subject)
    .limit(MOST_WITH_A_NUMBER)
)
_NAMED = _PLACES.where(entries.c.subject.in_(bindparam("places", expanding=True)))
_AT = ENTRIES.where(entries.c.position.in_(bindparam("positions", expanding=True)))


def split_id(text: str) -> tuple[str, str]:
    """Return the authority, which may be empty, and the number of `authority|number`."""
    authority, has_bar, number = text.partition("|")
    return (authority.strip(), number.strip()) if has_bar else ("", text.strip())


class EncounterId(NamedTuple):
    number: str
    names: Names

    @classmethod
    def of(cls, sealer: Sealer, encounter_id: str, patient_id: str | None = None) -> Self:
        authority, number = split_id(encounter_id)
        registry, patient = split_id(patient_id or "")
        names = Names(
            # Format 0002 had no authorities, and this is the place that it gave such an id.
            authority=authority and sealer.derive("encounter", encounter_id.strip())[:32],
            # With the number in them, these link none of a patient's visits to another.
            patient=patient and sealer.derive("patient", number, patient)[:24],
            patient_authority=registry and sealer.derive("registry", number, registry)[:16],
        )
        return cls(sealer.derive("encounter", number)[:32], names)

    @property
    def usual_place(self) -> str:
        return self.place_for(self.names.authority) if self.names.authority else self.number

    @property
    def patients_place(self) -> str:
        return self.place_for(self.names.model_dump_json())

    def place_for(self, text: str) -> str:
        return f"{self.number}0{sha256(text.encode()).hexdigest()[:24]}"


class Encounters:
    """Those that share an id's number."""

    def __init__(
        self, connection: Connection, sent: EncounterId, trusted: Callable[[Row], Row]
    ) -> None:
        self._connection, self._sent, self._trusted = connection, sent, trusted
        span = {"first": sent.number, "last": f"{sent.number}9"}
        found = list(connection.execute(_IN_RANGE, span))
        if sent.names.authority or len(found) == MOST_WITH_A_NUMBER:
            own = [sent.names.authority, sent.usual_place, sent.patients_place]
            found += connection.execute(_NAMED, {"places": own})
        self._in_use = {place for place, _ in found}
        self._last_decisions = [position for _, position in found if position]
        self._decided = {place for place, position in found if position}

    def could_be(self) -> list[str]:
        """Return the encounters with a decision that nothing tells apart from the id."""
        if self._sent.names == Names():
            return sorted(self._decided)
        return [
            place for place, names in self._names.items() if not differ(names, self._sent.names)
        ]

    def meant(self) -> list[str]:
        """Narrow those to the id's own authority. A bare number that has none takes any."""
        possible, authority = self.could_be(), self._sent.names.authority
        if len(possible) == 1 and not authority:
            return possible
        own = [place for place in possible if self._names[place].authority == authority]
        own = own if own or authority else possible
        named = [place for place in own if self._sent.names.patient and self._names[place].patient]
        return named or own

    def place_of_decision(self) -> tuple[str, Names]:
        """Return the encounter that a new decision joins or begins, and all its ids so far."""
        sent = self._sent.names
        own = {at: names for at, names in self._names.items() if names.authority == sent.authority}
        fitting = {at: names for at, names in own.items() if not differ(names, sent)}
        if same := [at for at, names in fitting.items() if names == sent]:
            return same[0], sent
        if len(own) > 1:  # Among several patients, one with no id could be any.
            fitting = {at: names for at, names in fitting.items() if names.patient and sent.patient}
        if len(fitting) != 1:
            return self._new_place(), sent
        [(place, known)] = fitting.items()
        return place, known.model_copy(update={name: hashed for name, hashed in sent if hashed})

    def place_before_decision(self) -> str:
        """Return where an outcome waits for a decision with the same ids."""
        sent = self._sent
        is_taken = sent.names.patient or sent.usual_place in self._decided
        return sent.patients_place if is_taken else sent.usual_place

    def of_other_patients(self) -> list[str]:
        """Return the encounters that only the patient's id tells apart from the id."""
        sent = self._sent.names
        return [
            place
            for place, names in self._names.items()
            if differ(names, sent) and not differ(names, Names(authority=sent.authority))
        ]

    @cached_property
    def _names(self) -> dict[str, Names]:
        if not self._last_decisions:
            return {}
        rows = self._connection.execute(_AT, {"positions": self._last_decisions}).mappings().all()
        names = {}
        for row in (self._trusted(decompressed(each)) for each in rows):
            place = row["subject"]
            unstated = {} if place.startswith(self._sent.number) else {"authority": place}
            names[place] = Names(**from_json(row["body"]).get("names", unstated))
        return dict(sorted(names.items()))

    def _new_place(self) -> str:
        """Prefer one where an imported outcome waits. A number's first takes the bare one's."""
        sent, waiting = self._sent, self._in_use - self._decided
        awaited = [sent.patients_place, sent.usual_place, sent.names.authority]
        if not self._decided:
            bare = sent.names.model_copy(update={"authority": ""})
            awaited += [sent._replace(names=bare).patients_place, sent.number]
        place = next((each for each in awaited if each in waiting), sent.usual_place)
        if place in self._decided:
            place = sent.patients_place
        while place in self._decided:
            place = sent.place_for(place)
        return place


def differ(one: Names, other: Names) -> bool:
    pairs = zip(dict(one).values(), dict(other).values(), strict=True)
    return any(first and second and first != second for first, second in pairs)
