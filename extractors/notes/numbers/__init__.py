"""The deterministic reader of ages, vital signs and other numbers in a note (docs/numbers.md)."""

from .reader import read_numbers
from .reading import FACTS, Reading
from .units import fahrenheit_to_celsius

__all__ = ["FACTS", "Reading", "fahrenheit_to_celsius", "read_numbers"]
