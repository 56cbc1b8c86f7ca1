"""The files under a pack's `safety/` folder. docs/safety.md explains each key."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from clinrules.engine.faults import Fault, PackError
from clinrules.engine.frozen import Frozen
from clinrules.engine.loading.checks import Checker, must_be
from clinrules.engine.loading.documents import read_document
from clinrules.engine.loading.places import Place
from clinrules.engine.pack.conditions import Compare, Condition
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import Name, OutcomeValue, Text, When

UNDECIDED = "none"


class Worsening(Frozen):
    """Changes to one fact of a case, each of which is proved by itself."""

    adding: tuple[Name, ...] = ()
    further: tuple[When, ...] = ()

    @model_validator(mode="after")
    def _names_a_change(self) -> Self:
        if not (self.adding or self.further):
            raise ValueError('list findings under "adding", or comparisons under "further"')
        return self


class Property(Frozen):
    id: Text
    says: Text
    whenever: When | None = None
    unless: When | None = None
    always: dict[Name, Annotated[list[OutcomeValue], Field(min_length=1)] | OutcomeValue] = {}
    exactly_one_fires: tuple[Text, ...] = ()
    never_less_urgent: Worsening | None = None

    @model_validator(mode="after")
    def _makes_one_promise(self) -> Self:
        if sum(map(bool, (self.always, self.exactly_one_fires, self.never_less_urgent))) != 1:
            raise ValueError('give one of "always", "exactly_one_fires" and "never_less_urgent"')
        return self

    @property
    def conditions(self) -> list[Condition]:
        sides = self.never_less_urgent.further if self.never_less_urgent else ()
        return [*filter(None, (self.whenever, self.unless)), *sides]

    @property
    def allowed(self) -> list[OutcomeValue]:
        values = (each if isinstance(each, list) else [each] for each in self.always.values())
        return next(values, [])


class SafetyFile(Frozen):
    properties: tuple[Property, ...]


def safety_faults(pack: Pack, files: Mapping[str, str]) -> list[Fault]:
    """Return what is wrong with the wording of a pack's properties, without proving any."""
    try:
        read_properties(pack, files)
    except PackError as error:
        return error.faults
    return []


def read_properties(pack: Pack, files: Mapping[str, str]) -> list[tuple[Property, Place]]:
    properties: dict[str, tuple[Property, Place]] = {}
    faults: list[Fault] = []
    for name in sorted(files):
        try:
            document, root = read_document(name, files[name], SafetyFile)
        except PackError as error:
            faults += error.faults
            continue
        for index, stated in enumerate(document.properties):
            place = root.at("properties", index)
            if earlier := properties.get(stated.id):
                cause = f'the property "{stated.id}" is already at {earlier[1]}'
                faults.append(place.at("id").fault(cause, "duplicate", "Give it another id."))
            properties.setdefault(stated.id, (stated, place))
            faults += _faults(pack, stated, place)
    if faults:
        raise PackError(faults)
    return list(properties.values())


def _faults(pack: Pack, stated: Property, place: Place) -> Iterator[Fault]:
    for key, condition in (("whenever", stated.whenever), ("unless", stated.unless)):
        if condition:
            yield from Checker(pack, {}).condition_faults(condition, place.at(key))
    word = pack.header.outcome
    for key in stated.always:
        yield from must_be(key, f'"{word}"', [word], place.at("always", key))
    for value in stated.allowed:
        if value != UNDECIDED and not pack.outcome(value):
            yield place.at("always").fault(f'the pack has no {word} "{value}"')
    for index, rule in enumerate(stated.exactly_one_fires):
        yield from must_be(rule, "a rule", pack.rules, place.at("exactly_one_fires", index))
    if stated.never_less_urgent:
        yield from _change_faults(pack, stated.never_less_urgent, place.at("never_less_urgent"))


def _change_faults(pack: Pack, changes: Worsening, place: Place) -> Iterator[Fault]:
    findings = [name for name, sources in pack.implying.items() if sources]
    for index, name in enumerate(changes.adding):
        kind = "a yes/no fact, or a group that has some"
        yield from must_be(name, kind, findings, place.at("adding", index))
    for index, side in enumerate(changes.further):
        here = place.at("further", index)
        if not isinstance(side, Compare) or side.operator in ("==", "!="):
            yield here.fault("write one comparison with <, <=, > or >=, to say which way is out")
        elif side.name in pack.counts:
            yield here.fault(f'"{side.name}" is a count; list its members under "adding"')
        else:
            yield from Checker(pack, {}).condition_faults(side, here)
