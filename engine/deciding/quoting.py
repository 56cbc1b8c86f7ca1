"""Filling a rule's reason in with what one run saw."""

from clinrules.engine.deciding.trace import Trace
from clinrules.engine.pack.conditions import Compare, Holds, Leaf, Truth
from clinrules.engine.pack.pack import PLACEHOLDER
from clinrules.engine.pack.wording import in_sentence, listed, show_quantity, show_score, show_value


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
    if pack.names_outcome(name):
        return "none" if trace.walk.outcome is None else str(trace.walk.outcome)
    if name in pack.counts:
        return show_score(trace.total(name))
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
    pack, sources = trace.pack, trace.true_sources(name)
    return [in_sentence(pack.label(source)) for source in pack.most_specific(sources) or sources]
