"""The deterministic reader of ages, vital signs and other numbers in a note (docs/numbers.md)."""

from clinrules.extractors.notes.numbers.reader import read_numbers
from clinrules.extractors.notes.numbers.reading import FACTS, Reading
from clinrules.extractors.notes.numbers.units import fahrenheit_to_celsius

__all__ = ["FACTS", "Reading", "fahrenheit_to_celsius", "read_numbers"]
