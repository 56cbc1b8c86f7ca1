"""Cutting a text into stretches by the evidence that covers them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from clinrules.engine import Fact, Pack, in_sentence

Kind: TypeAlias = Literal["plain", "deciding", "read", "absent"]


class Stretch(NamedTuple):
    text: str
    kind: Kind
    start: int = 0
    fact: str = ""
    meaning: str = ""
    tag: str = ""


def highlight(
    field: str, text: str, facts: Mapping[str, Fact], deciding: Collection[str], pack: Pack
) -> Iterator[Stretch]:
    changes: dict[int, list[tuple[str, int]]] = defaultdict(list)
    for name, fact in facts.items():
        # An estimate rests on the complaint as a whole, and would paint over what each word shows.
        for evidence in () if pack.facts[name].heading else fact.evidence:
            if evidence.field == field:
                changes[evidence.start].append((name, 1))
                changes[evidence.end].append((name, -1))
    covering: dict[str, int] = defaultdict(int)
    for start, end in pairwise(sorted({0, len(text), *changes})):
        for name, step in changes[start]:
            covering[name] += step
        names = [name for name, depth in covering.items() if depth]
        holding = [name for name in names if facts[name].value is not False]
        meaning = ", ".join(map(pack.label, holding or names))
        if not names:
            yield Stretch(text[start:end], "plain")
        elif holding:
            first = min(holding, key=lambda name: name not in deciding)
            kind: Kind = "deciding" if first in deciding else "read"
            yield Stretch(text[start:end], kind, start, first, meaning)
        else:
            ending = [name for name, step in changes[end] if step < 0 and name in names]
            goes_on = len(ending) < len(names)
            tag = "" if goes_on else _absence(names[0], facts[names[0]], pack)
            yield Stretch(text[start:end], "absent", start, names[0], meaning, tag)


def _absence(name: str, fact: Fact, pack: Pack) -> str:
    """Say what is absent where the words do not, as in "speaking comfortably"."""
    label, qualifier = pack.label(name), fact.qualifier or "no"
    is_named = all(label.casefold() in words.text.casefold() for words in fact.evidence)
    return qualifier if is_named else f"{in_sentence(label)}: {qualifier}"
