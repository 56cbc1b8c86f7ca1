"""What differs between two packs, in a clinician's words."""

from collections.abc import Iterator
from dataclasses import dataclass

from clinrules.engine.authoring.aspects import SECTIONS, Aspect, Aspects, header_aspects
from clinrules.engine.authoring.dependents import Dependents
from clinrules.engine.pack.conditions import leaves, limit_of
from clinrules.engine.pack.pack import Pack, alert_key, rule_key
from clinrules.engine.pack.schema import Threshold
from clinrules.engine.pack.wording import in_sentence, listed


@dataclass(frozen=True)
class Difference:
    headline: str
    details: tuple[str, ...]
    reason: str = ""
    rules: tuple[str, ...] = ()
    """The titles of the rules that it bears on."""


def differences(old: Pack, new: Pack) -> list[Difference]:
    found = []
    if details := tuple(_changes(header_aspects(old.header), header_aspects(new.header))):
        found.append(Difference("Changed the outline of the pack", details))
    dependents = Dependents(new)
    for section, (kind, aspects_of) in SECTIONS.items():
        before, after = getattr(old, section), getattr(new, section)
        for name in before | after:
            key = {"rules": rule_key, "alerts": alert_key}.get(section, str)(name)
            was = aspects_of(old, before[name]) if name in before else None
            now = aspects_of(new, after[name]) if name in after else None
            change = new.changes.get(key)
            if was is None or now is None:
                verb = "Added" if was is None else "Disabled" if change else "Removed"
                details = tuple(_statements(was or now or {}))
            elif details := tuple(_changes(was, now)):
                verb = _direction(before[name], after[name])
            else:
                continue
            title = _title(old if now is None else new, section, name)
            reason = change.reason if change and change.kind in ("changed", "disabled") else ""
            if reason and details and details[-1].startswith("Source") and reason in details[-1]:
                details = details[:-1]
            reached = () if section == "rules" or verb == "Added" else dependents.of(key)
            rules = tuple(each.title for each in new.rules.values() if rule_key(each.id) in reached)
            found.append(Difference(f"{verb} the {kind} {title}", details, reason, rules))
    return found


def _direction(before: object, after: object) -> str:
    match before, after:
        case Threshold(value=was, unit=unit), Threshold(value=now) as new if new.unit == unit:
            return "Lowered" if now < was else "Raised" if now > was else "Changed"
    return "Changed"


def _title(pack: Pack, section: str, name: str) -> str:
    if section in ("thresholds", "tables"):
        tests = (leaf for when in pack.conditions().values() for _, leaf in leaves(when))
        facts = [in_sentence(pack.label(leaf.name)) for leaf in tests if limit_of(leaf) == name]
        return f"{name} (for {listed(facts)})" if facts else name
    if section == "alerts":
        return f"“{pack.alerts[name]}” ({name})"
    return f"“{pack.rules[name].title if section == 'rules' else pack.label(name)}” ({name})"


def _words(aspect: Aspect) -> str:
    return ", ".join(sorted(aspect)) if isinstance(aspect, set) else str(aspect)


def _statements(aspects: Aspects) -> Iterator[str]:
    telling = (item for item in aspects.items() if item[0] not in ("Title", "Label"))
    return (f"{name}: {_words(each)}" for name, each in telling if _words(each))


def _changes(was: Aspects, now: Aspects) -> Iterator[str]:
    for name in {**was, **now}:
        before, after = was.get(name, ""), now.get(name, "")
        if isinstance(before, set) and isinstance(after, set):
            for verb, items in (("added", after - before), ("removed", before - after)):
                if items:
                    yield f"{name}: {verb} {_words(items)}"
        elif before != after and (_words(before) or _words(after)):
            yield f"{name}: was {_words(before) or 'none'}; now {_words(after) or 'none'}"
