"""Fuzz the number reader for a bounded time, outside CI.

pip install atheris
python tests/fuzz/fuzz_numbers.py -max_total_time=90
"""

import math
import re
import sys
import time
import unicodedata

import atheris  # type: ignore  # Untyped, and installed only for fuzzing.

with atheris.instrument_imports(include=["clinrules"]):
    from clinrules.extractors.notes.numbers import FACTS, Reading, read_numbers
    from clinrules.extractors.notes.numbers.words import drugs, measures, occasions, people, vitals

# Coverage cannot see inside a regular expression, so the input picks from the reader's own words.
WORDS = [
    *(label for labels in (*vitals.NAMES.values(), *vitals.HINTS.values()) for label in labels),
    *(
        word
        for module in (drugs, measures, occasions, people, vitals)
        for words in vars(module).values()
        if isinstance(words, tuple)
        for word in words
    ),
]
COMMON = """
    HR RR BP T SpO2 GCS BM pain age yo old M F weeks pregnant postpartum fell ft VS L > if
    0 7 16 88 38.5 101,2 120/80 3/52 32+4 7/10 80s E3V4M5 % ° / - , . : | ( ) İ ℃ ８ ٣
"""
SHAPES = [*COMMON.split(), *"\n\t\u00a0"]
NUMBER_WORD = re.compile(
    "|".join((*measures.ONES, *measures.TEENS, *measures.TENS, *measures.DECADES))
    + "|".join(("", *measures.ORDINALS, r"\ban?\b"))
)
SECONDS_PER_CHARACTER = 0.0002  # Generous, because instrumented code is slow.


def note_from(data: bytes) -> str:
    source = atheris.FuzzedDataProvider(data)
    repeats = 40 if source.ConsumeIntInRange(0, 255) == 1 else 1
    pieces = []
    while source.remaining_bytes():
        match source.ConsumeIntInRange(0, 5):
            case 0:
                pieces.append(source.ConsumeUnicode(2))
            case 1:
                pieces.append(str(source.ConsumeIntInRange(0, 255)))
            case 2:
                pieces.append(source.PickValueInList(WORDS))
            case _:
                pieces.append(source.PickValueInList(SHAPES))
        pieces.append(" " * source.ConsumeBool())
    return "".join(pieces) * repeats


def points_at_its_value(reading: Reading, words: str) -> bool:
    """Check the span with none of the reader's patterns: it must hold the number or the word."""
    words = unicodedata.normalize("NFKC", words).lower()
    if isinstance(reading.value, str):
        signs = (
            people.FEMALE
            + people.FEMALE_RELATIVES
            + people.FEMALE_TITLES
            + ("f", "♀", "she", "her")
        )
        if reading.value == "male":
            signs = people.MALE + people.MALE_RELATIVES + ("m", "♂", "he", "hi")
        return any(sign in words for sign in signs)
    if NUMBER_WORD.search(words):
        return True
    is_unconverted = reading.fact.endswith(("_rate", "_bp", "spo2", "pain"))
    if is_unconverted and not re.search(r"0'?s|,|point", words):
        written = re.findall(r"(?=(\d+(?:\.\d+)?))", words) + re.findall(r"\d+", words)
        # A bound such as "<90" is read as the next value.
        return any(round(abs(reading.value - float(each)), 2) in (0, 1) for each in written)
    return math.isfinite(reading.value) and any(map(str.isdecimal, words))


def check(data: bytes) -> None:
    note = note_from(data)
    started = time.process_time()
    readings = read_numbers(note)
    assert time.process_time() - started < 0.2 + SECONDS_PER_CHARACTER * len(note), repr(note)
    for reading in readings:
        assert reading.fact in FACTS
        assert 0 <= reading.start < reading.end <= len(note), (reading, note)
        assert points_at_its_value(reading, note[reading.start : reading.end]), (reading, note)


if __name__ == "__main__":
    atheris.Setup(
        [sys.argv[0], "-max_total_time=90", "-max_len=256", "-len_control=0", *sys.argv[1:]], check
    )
    atheris.Fuzz()
