"""Putting values and reasons into words."""

from collections.abc import Iterable

from clinrules.engine.conditions import Compare, Holds, Leaf, Truth
from clinrules.engine.pack import PLACEHOLDER
from clinrules.engine.schema import FactSpec, Value
from clinrules.engine.trace import Trace


def show_value(spec: FactSpec, value: Value | None) -> str:
    if value is None:
        return "unknown"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value
    if spec.is_probability:
        return f"{value:.1%}"
    if 0 < value < 2 and not spec.labels:
        # "10 days" reads better than "0.03 years": take the largest unit that gives two or more.
        for unit, per_unit in sorted(spec.other_units.items(), key=lambda item: item[1]):
            number = round(value * per_unit, 4)
            if number >= 2 and number.is_integer() or per_unit == max(spec.other_units.values()):
                return show_quantity(round(number, 1), unit)
    return show_quantity(value, spec.unit)


def show_fact(spec: FactSpec, value: Value) -> str:
    """Put a stated fact in the middle of a sentence: "fever", "no fever" or "pulse 90/min"."""
    label = in_sentence(spec.label)
    if isinstance(value, bool):
        return label if value else f"no {label}"
    return f"{label} {show_value(spec, value)}"


def show_quantity(number: float, unit: str) -> str:
    gap = "" if unit[:1] in ("%", "/") else " "
    return f"{round(number, 2):g}{gap}{unit}".strip()


def in_sentence(label: str) -> str:
    """Lower a label's capital, unless it begins with an abbreviation."""
    first_word = label.split()[0]
    return label[0].lower() + label[1:] if first_word[1:] == first_word[1:].lower() else label


def listed(items: Iterable[str]) -> str:
    *most, last = list(dict.fromkeys(items)) or ["none"]
    return f"{', '.join(most)} and {last}" if most else last


def fill_in(template: str, trace: Trace) -> str:
    sentence = PLACEHOLDER.sub(lambda found: quote(found[1], trace), template)
    return sentence[0].upper() + sentence[1:]


def quote(name: str, trace: Trace) -> str:
    pack = trace.pack
    if threshold := pack.thresholds.get(name):
        return show_quantity(threshold.value, threshold.unit)
    if column := pack.columns.get(name):
        row = trace.row(column.table)
        return f"{row.columns[column.name]:g}" if row else "unknown"
    if name in pack.counts:
        lowest, highest = trace.total(name)
        return str(lowest) if lowest == highest else f"{lowest} to {highest}"
    if name in pack.groups:
        return listed(_source_labels(name, trace))
    if derived := pack.derived.get(name):
        holds = trace.truth(derived.when) is Truth.TRUE
        leaves = trace.deciding_leaves(derived.when) if holds else ()
        words = [word for leaf in leaves for word in _describe(leaf, trace)]
        return listed(words or ([in_sentence(derived.label)] if holds else []))
    spec = pack.facts[name]
    if spec.type == "yes/no" and (trace.true_sources(name) or spec.silence == "no"):
        return show_value(spec, bool(trace.true_sources(name)))
    return show_value(spec, trace.value(name))


def _describe(leaf: Leaf, trace: Trace) -> list[str]:
    if trace.truth(leaf) is not Truth.TRUE:
        return []
    label = in_sentence(trace.pack.label(leaf.name))
    if isinstance(leaf, Compare):
        return [f"{label} {quote(leaf.name, trace)}"]
    if isinstance(leaf, Holds):
        return _source_labels(leaf.name, trace) or [label]
    return []


def _source_labels(name: str, trace: Trace) -> list[str]:
    """Name the most specific facts behind a name: "open fracture", without "fracture" too."""
    pack, sources = trace.pack, trace.true_sources(name)
    general = {other for source in sources for other in pack.implied[source][1:]}
    specific = [source for source in sources if source not in general] or sources
    return [in_sentence(pack.label(source)) for source in specific]
