"""Each kind of entry in a pack as named aspects, which can be compared and read out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias, cast

from clinrules.engine.authoring.case_text import as_written
from clinrules.engine.pack.conditions import Condition, walk
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.prose import effect_words, outline, reason_words, sentence
from clinrules.engine.pack.schema import (
    Count,
    Derived,
    FactSpec,
    Header,
    Rule,
    Table,
    Threshold,
    Value,
)
from clinrules.engine.pack.wording import in_sentence, listed, with_unit


@dataclass(frozen=True)
class Worded:
    """A value whose words take no part in comparisons, as they change with what they quote."""

    words: str = field(compare=False)
    value: object

    def __str__(self) -> str:
        return self.words


Aspect: TypeAlias = str | Worded | set[str]
Aspects: TypeAlias = Mapping[str, Aspect]


def _when(pack: Pack, when: Condition) -> Worded:
    shape = [
        (path, type(part), *(getattr(part, key, "") for key in ("name", "operator", "operand")))
        for path, part in walk(when)
    ]
    return Worded(sentence(outline(pack, when)), shape)


def header_aspects(header: Header) -> Aspects:
    return {
        "Notice": header.notice,
        "Word for the result": header.outcome,
        "Order of results": listed(str(each.value) for each in header.outcomes),
        **{
            f"Result {each.value}": f"{each.label}{', final' if each.final else ''}. {each.action}"
            for each in header.outcomes
        },
        "Order of steps": listed(step.id for step in header.steps),
        **{f"Step {step.id}": step.question for step in header.steps},
        "With no result": header.undecided,
        "Kind of concern with no result": header.undecided_as,
        "Triage scale": "" if header.triage is None else _plain(header.triage),
        "High risk": _plain(header.high_risk or ()),
        **{f"Right for {need}": _plain(values) for need, values in header.right_for.items()},
        "Filed as": f"{header.coding.name}, LOINC {header.coding.loinc}" if header.coding else "",
        **{
            f"Groups by {name}": _plain(each.bands) or each.fact
            for name, each in header.compare_by.items()
        },
        "Days for which a message's reading holds": _plain(
            {"for any": header.messages.within_days, **header.messages.lasting_days}
        ),
        "Days for which an ended finding stays possible": _plain(header.messages.lingering_days),
        **{f"Warning on “{each.label}”": each.warning or "" for each in header.bases.values()},
    }


def _threshold(pack: Pack, threshold: Threshold) -> Aspects:
    shown = with_unit(_plain(threshold.value), threshold.unit)
    return {"Value": shown, "Source": threshold.source}


def _table(pack: Pack, table: Table) -> Aspects:
    unit = pack.facts[table.by].unit
    cells: dict[str, Aspect] = {}
    for row, start in zip(table.rows, pack.row_starts(table), strict=True):
        band = row.label if f"{row.label}, start" not in cells else f"{row.label} ({row.start})"
        words = f"{row.start} {unit}".strip() if row.start[-1].isdigit() else row.start
        cells[f"{band}, start"] = Worded(words, start)
        for column, value in row.columns.items():
            cells[f"{band}, {column.replace('_', ' ')}"] = f"{value:.12g}"
    return {"Rows by": in_sentence(pack.label(table.by)), **cells, "Source": table.source}


def _fact(pack: Pack, spec: FactSpec) -> Aspects:
    apart = {"phrases", "codes", "labels", "implies", "assume"}
    others = spec.model_dump(exclude_defaults=True, exclude=apart)
    assumed = f"{spec.assume.value} ({spec.assume.because})" if spec.assume else ""
    return {
        **{key.replace("_", " ").capitalize(): _plain(value) for key, value in others.items()},
        "Assumed": assumed,
        "Phrases": {f"“{phrase}”" for phrase in spec.phrases},
        **{f"{system} codes": set(codes) for system, codes in spec.codes.by_system_name.items()},
        "Labels": {f"“{label}”" for label in spec.labels},
        "Implies": {f"“{in_sentence(pack.label(name))}” ({name})" for name in spec.implies},
    }


def _plain(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(_plain, value))
    if isinstance(value, dict):
        return ", ".join(f"{_plain(each)} {key}" for key, each in value.items())
    return f"{value:.12g}" if isinstance(value, float) else as_written(cast(Value, value))


def _derived(pack: Pack, derived: Derived) -> Aspects:
    return {"Label": derived.label, "When": _when(pack, derived.when)}


def _count(pack: Pack, count: Count) -> Aspects:
    weights = {f"{pack.label(name)} ({name}) counts": str(n) for name, n in count.of.items()}
    shown = {"Shown as a score": "yes" if count.shown else "", "Unless": count.unless or ""}
    return {"Label": count.label, **shown, **weights}


def _rule(pack: Pack, rule: Rule) -> Aspects:
    return {
        "Title": rule.title,
        "Step": rule.step,
        "When": _when(pack, rule.when),
        "Then": effect_words(pack, rule),
        "Because": Worded(reason_words(pack, rule), rule.because),
        "Basis": pack.header.bases[rule.basis].label,
        "Source": rule.source,
    }


SECTIONS: dict[str, tuple[str, Callable[[Pack, Any], Aspects]]] = {
    "thresholds": ("threshold", _threshold),
    "tables": ("table", _table),
    "rules": ("rule", _rule),
    "derived": ("term", _derived),
    "counts": ("count", _count),
    "groups": ("group", lambda pack, label: {"Label": label}),
    "alerts": ("alert", lambda pack, label: {"Label": label}),
    "facts": ("fact", _fact),
}
