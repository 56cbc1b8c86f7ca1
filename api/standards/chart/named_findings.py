"""Standing findings, from what a chart calls a condition or a medicine."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from clinrules.api.standards.chart.entries import Status
from clinrules.engine import Pack

_PAST = re.compile(r"\b(?:hx|h/o|s/p|status post|previous|prior|former|past)\b")
_SHORT_WORDS = 10  # In a longer text, a word such as "cream" may belong to another item.


def _stems(text: str) -> frozenset[str]:
    """Make one word of "transplanted" and "transplantation", or "pregnant" and "pregnancy"."""
    words = set(re.findall(r"[^\W_]{1,40}", _PAST.sub("history", text.casefold()))) - {"of"}
    return frozenset(re.sub(r"(?<=\w{4})(?:ation|ancy|ant|ed|s)+$", "", word) for word in words)


_RELATIVES = re.compile(r"\s*(?:family (?:history|hx)|f(?:am)?hx?)\b", re.IGNORECASE)
_DENYING = _stems("no not never denies negative allergy allergic screening prevention excluded")
_FILLING = _stems("on to for is has taking currently test urine history encounter known")
_HEDGING = _DENYING | _stems(
    "possible probable suspected rule risk evaluation candidate awaiting waiting carrier "
    "planned planning test counseling stopped discontinued held off resolved exposure"
)
_LOCAL_FORMS = _stems("topical cream ointment ophthalmic otic nasal flush lock")


def is_standing(pack: Pack, name: str) -> bool:
    """Whether a chart can state it: a condition, device or medicine, and never a complaint."""
    spec = pack.facts[name]
    return spec.type == "yes/no" and (
        spec.lasting or bool(spec.codes and not pack.is_grouped(name))
    )


def named_findings(pack: Pack, text: str) -> Iterator[tuple[str, Status]]:
    """Yield each standing finding that the text names, with what its other words say of it."""
    if _RELATIVES.match(text):
        return
    index = _index(pack)
    for clause in re.split(r"[;\n]", text):
        words, is_queried = _stems(clause), "?" in clause or "r/o " in clause.lower()
        for name, own in (each for word in sorted(words) for each in index.get(word, ())):
            if own <= words and (status := _status(words - own, is_queried)):
                yield name, status


def _status(others: frozenset[str], is_queried: bool) -> Status | None:
    if others & _DENYING and others <= _DENYING | _FILLING:
        return None
    if others & _LOCAL_FORMS:
        return None if len(others) <= _SHORT_WORDS else "unsure"
    if is_queried or others & _HEDGING:
        return "unsure"
    return "done" if "history" in others else "active"


@lru_cache(maxsize=8)
def _index(pack: Pack) -> dict[str, list[tuple[str, frozenset[str]]]]:
    index = defaultdict(list)
    for name, spec in pack.facts.items():
        for written in (*spec.phrases, *spec.codes.names) if is_standing(pack, name) else ():
            if words := _stems(written):
                index[max(sorted(words), key=len)].append((name, words))
    return dict(index)
