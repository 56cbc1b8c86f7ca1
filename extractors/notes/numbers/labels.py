"""Finding the labels of vital signs."""

import re
from typing import NamedTuple

from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.patterns import any_of, key
from clinrules.extractors.notes.numbers.words.vitals import DECOYS, HINTS, NAMES


class Label(NamedTuple):
    """`sign` is None for a decoy such as "fetal heart rate"; `sure` is false for "T" or "fever"."""

    sign: str | None
    sure: bool
    words: str
    start: int
    end: int


_MEANINGS: dict[str, tuple[str | None, bool]] = {
    **{key(decoy): (None, False) for decoy in DECOYS},
    **{key(hint): (sign, False) for sign, hints in HINTS.items() for hint in hints},
    **{key(name): (sign, True) for sign, names in NAMES.items() for name in names},
}
LABEL = any_of(DECOYS, *HINTS.values(), *NAMES.values())
# The "t" of "can't" and the "p" of "s/p" are not labels.
_LABEL = re.compile(rf"(?<![a-z])(?<![a-z]')(?<!\b[scdm]/){LABEL}")


def find_labels(note: Note) -> list[Label]:
    return [
        Label(*_MEANINGS[key(found[0])], found[0], *found.span())
        for found in _LABEL.finditer(note.text)
    ]
