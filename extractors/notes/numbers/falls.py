"""The height of a fall."""

from collections.abc import Iterator

from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.numerals import NUMBER, NUMBER_START, parse
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.reading import Reading
from clinrules.extractors.notes.numbers.units import METRES_PER_FOOT, METRES_PER_STOREY
from clinrules.extractors.notes.numbers.words.measures import FEET, METRES, ORDINALS, STOREYS
from clinrules.extractors.notes.numbers.words.people import DISTANCES, FALLS

_FALL = verbose(any_of(FALLS))
_HEIGHT = verbose(rf"""
    {NUMBER_START}
    (?: (?:{NUMBER}(?:[ ]?-[ ]?|[ ](?:to|or)[ ]))? (?P<count>{NUMBER}) (?:st|nd|rd|th)? \+?
      | (?P<ordinal>{any_of(ORDINALS)}) )
    [ -]?
    (?: (?P<feet>{any_of(FEET)}|'(?![\ds]))
      | (?P<metres>{any_of(METRES)}(?![/.]o))
      | {any_of(STOREYS)} )
""")
_FALL_NEXT = verbose(r"[ -](?:high[ ])?(?:fall|drop)\b")
_DISTANCE = verbose(any_of(DISTANCES))
_FROM = verbose(r"\b(?:from|off|out|through)\b")


def read_falls(note: Note) -> Iterator[Reading]:
    """Read heights in the sentence of a fall, taking the top of a range."""
    if not _FALL.search(note.text):
        return
    for found in _HEIGHT.finditer(note.text):
        start, end = found.span()
        if not note.is_free(start, end):
            continue
        lead = note.before(start)
        if label := _FALL_NEXT.match(note.text, end):
            end = label.end()
        elif falls := list(_FALL.finditer(lead)):
            start -= len(lead) - falls[-1].start()
            if _DISTANCE.search(note.text, start, end + 6):
                continue
        else:
            continue

        count = ORDINALS.index(found["ordinal"]) + 1 if found["ordinal"] else parse(found["count"])
        if found["feet"] or found["metres"]:
            if found["ordinal"]:
                continue
            metres = count * METRES_PER_FOOT if found["feet"] else count
        elif found[0].endswith("floor") and not _FROM.search(note.text, start, found.start()):
            continue  # "Fell on the third floor" says where, not how far.
        else:
            metres = count * METRES_PER_STOREY
        yield Reading("fall_height_m", round(float(metres), 3), start, end)
