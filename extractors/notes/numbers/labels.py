"""Finding the labels of vital signs."""

import re
from typing import NamedTuple

from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.patterns import any_of, key
from clinrules.extractors.notes.numbers.words import vitals


class Label(NamedTuple):
    """`sign` is None for a decoy such as "fetal heart rate"; `sure` is false for "T" or "fever"."""

    sign: str | None
    sure: bool
    words: str
    start: int
    end: int


_MEANINGS: dict[str, tuple[str | None, bool]] = {
    **{key(decoy): (None, False) for decoy in vitals.DECOYS + vitals.SCALES + vitals.PLACES},
    **{key(hint): (sign, False) for sign, hints in vitals.HINTS.items() for hint in hints},
    **{key(name): (sign, True) for sign, names in vitals.NAMES.items() for name in names},
}
LABEL = any_of(vitals.DECOYS, *vitals.HINTS.values(), *vitals.NAMES.values())
_COUNTED = rf"{any_of(vitals.SCALES, vitals.PLACES)}(?=(?: score)?[ :=#-]*\d)"
# The "t" of "can't" and the "p" of "s/p" are not labels.
_LABEL = re.compile(rf"(?<![a-z])(?<![a-z]')(?<!\b[scdm]/)(?:{LABEL}|{_COUNTED})")
_WORD = re.compile(r"(?<![a-z])([a-z]{2,}+(?:2o?(?!\d))?)(?: rate)?(?=[ :=-]*(?:is |was |of )?\d)")


def _slips(word: str) -> set[str]:
    """Swap two letters or double one; in a long word, also drop one or change a vowel."""
    slips = set()
    for index in range(1, len(word)):
        head, letter, tail = word[:index], word[index], word[index + 1 :]
        slips |= {head + tail[:1] + letter + tail[1:], head + 2 * letter + tail}
        if len(word) > 4:
            slips.add(head + tail)
            slips.update(head + vowel + tail for vowel in "aeiou" if letter in "aeiou")
    return slips - {*_MEANINGS, *vitals.NOT_MISTYPED}


_MEANT = {slip: _MEANINGS[word][0] for word in vitals.MISTYPED for slip in _slips(word)}


def find_labels(note: Note) -> list[Label]:
    labels = {
        found.end(): Label(*_MEANINGS[key(found[0])], found[0], *found.span())
        for found in _LABEL.finditer(note.text)
    }
    for found in _WORD.finditer(note.text):
        # However "respiratory" is spelt, its rate is no pulse.
        is_breaths = found[0].startswith("resp") and found[0].endswith(" rate")
        sign = "respiratory_rate" if is_breaths else _MEANT.get(found[1])
        known = labels.get(found.end())
        if sign and (not known or known.start > found.start()):
            labels[found.end()] = Label(sign, False, found[0], *found.span())
    return sorted(labels.values(), key=lambda label: label.start)
