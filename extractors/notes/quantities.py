"""The numbers in a text: those that the number reader knows, and those that a pack declares."""

from collections.abc import Callable, Collection, Iterable, Iterator

from clinrules.engine import Pack
from clinrules.extractors.notes.declared.reader import DeclaredNumbers
from clinrules.extractors.notes.mentions import ReadText
from clinrules.extractors.notes.numbers import Reading as Quantity
from clinrules.extractors.notes.numbers import read_numbers
from clinrules.extractors.notes.text.transcript import Transcript

Spans = Collection[tuple[int, int]]


class QuantityFinder:
    def __init__(self, pack: Pack) -> None:
        self._known = pack.read_by("numbers")
        self._declared = DeclaredNumbers(pack.facts)

    def find(self, reading: ReadText, fields: Spans) -> list[Quantity]:
        """Return them with offsets into the text as it was sent."""
        whole, story = reading.whole, reading.story
        # A label or a unit must be read as typed, and the story has its spelling mended.
        declared = list(_in_fields(self._declared.read, whole, fields))
        told = [each for each in declared if story.within(each.start, each.end).text]
        known = self._known_in(story, fields, reading)
        others = [] if story is whole else self._known_in(whole, fields, reading)
        # The 38.5 of a declared "PCV 38.5" is no temperature.
        taken = {each.end for each in declared if not isinstance(each.value, str)}
        known, others = (
            [each for each in found if each.end not in taken or _has_label(each, whole)]
            for found in (known, others)
        )
        return _story_first([*known, *told], [*others, *declared])

    def _known_in(self, transcript: Transcript, fields: Spans, reading: ReadText) -> list[Quantity]:
        """A number in a code's description was never written by anyone who saw the patient."""
        described = {code.end for code in reading.codes}
        found = _in_fields(read_numbers, transcript, fields)
        return [each for each in found if each.fact in self._known and each.end not in described]


def _in_fields(
    read: Callable[[str], Iterable[Quantity]], transcript: Transcript, fields: Spans
) -> Iterator[Quantity]:
    for field in (transcript.within(*span) for span in fields):
        for name, value, start, end in read(field.text):
            yield Quantity(name, value, *field.origin(start, end))


def _has_label(quantity: Quantity, transcript: Transcript) -> bool:
    return not transcript.within(quantity.start, quantity.end).text[:1].isdigit()


def _story_first(told: list[Quantity], others: list[Quantity]) -> list[Quantity]:
    """A number in an aside counts only where the story has none, lest a true one be lost."""
    names = {each.fact for each in told}
    return told + [each for each in others if each.fact not in names]
