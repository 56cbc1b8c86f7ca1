"""A pack being put together: what is declared so far, where, and the faults met on the way."""

from dataclasses import dataclass, field

from clinrules.engine.faults import Fault
from clinrules.engine.loading.places import Place
from clinrules.engine.pack.codes import Codes
from clinrules.engine.pack.pack import Pack, alert_key, rule_key
from clinrules.engine.pack.schema import PackFile

HEADER = "the pack section"
SECTIONS = ("facts", "thresholds", "tables", "groups", "derived", "counts")


@dataclass
class Draft:
    pack: Pack
    places: dict[str, Place] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    lost: set[str] = field(default_factory=set)
    """Names that faulty files may declare."""
    code_lists: list[tuple[Codes, Place]] = field(default_factory=list)

    def add(self, document: PackFile, root: Place) -> list[str]:
        """Add a file's declarations, and return their names."""
        pack, added = self.pack, []
        if document.pack:
            self.declare(HEADER, root.at("pack"))
        for section in SECTIONS:
            for name, entry in getattr(document, section).items():
                if self.declare(name, root.at(section, name)):
                    getattr(pack, section)[name] = entry
                    added.append(name)
        for name, label in document.alerts.items():
            if self.declare(alert_key(name), root.at("alerts", name)):
                pack.alerts[name] = label
        for name, spec in document.facts.items():
            self.code_lists.append((spec.codes, root.at("facts", name, "codes")))
        if document.reader or document.heading:
            for name in document.facts.keys() & set(added):
                spec = pack.facts[name]
                reader, heading = spec.reader or document.reader, spec.heading or document.heading
                pack.facts[name] = spec.model_copy(update={"reader": reader, "heading": heading})
        for index, rule in enumerate(document.rules):
            if self.declare(rule_key(rule.id), root.at("rules", index)):
                pack.rules[rule.id] = rule
                added.append(rule_key(rule.id))
        return added

    def declare(self, name: str, place: Place) -> bool:
        first = self.places.setdefault(name, place)
        if first is not place:
            hint = "Rename one of them, or remove it."
            if first.is_built_in:
                hint = 'To change a built-in one, put it under "change". Otherwise rename yours.'
            cause = f"{name} is already at {first}"
            self.faults.append(place.key_fault(cause, "duplicate", hint))
        return first is place

    def is_new(self, fault: Fault) -> bool:
        """Whether a fault is more than the echo of one that is already reported."""
        unknown = fault.code.startswith("unknown")
        return not (unknown and fault.subject.partition(".")[0] in self.lost)
