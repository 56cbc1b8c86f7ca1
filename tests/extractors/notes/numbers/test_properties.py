"""What holds for every note."""

import math
import time
import timeit
from collections.abc import Callable

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinrules.extractors.notes.numbers import FACTS, read_numbers

quickly = settings(derandomize=True, database=None, deadline=None, max_examples=150)

WORDS = "HR T BP sats pain GCS BM age yo old M F weeks pregnant fell ft home EMS now to one"
SHAPES = "0 7 12 38.5 45 120/80 3/52 7/10 E3V4M5 % ° / - , . : | ( ) İ ℃ ８"
FRAGMENTS = [*WORDS.split(), *SHAPES.split(), *"   \n\t"]
notes = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=40).map("".join)

CASES: list[Callable[[str], str]] = [str, str.lower, str.upper]
SIGNS = {
    "heart_rate": (["HR", "Pulse", "heart rate"], st.integers(0, 260)),
    "respiratory_rate": (["RR", "Resps", "respiratory rate"], st.integers(0, 80)),
    "systolic_bp": (["SBP", "systolic"], st.integers(40, 280)),
    "spo2": (["SpO2", "SpO₂", "O2 sat", "sats"], st.integers(40, 100)),
    "temperature_c": (["T", "Temp"], st.integers(280, 430).map(lambda tenths: tenths / 10)),
    "gcs": (["GCS"], st.integers(3, 15)),
}


@quickly
@given(notes)
def test_readings_are_known_facts_in_order_and_inside_the_text(note: str) -> None:
    readings = read_numbers(note)
    assert readings == sorted(readings, key=lambda reading: reading.start)
    for fact, value, start, end in readings:
        assert fact in FACTS
        assert 0 <= start < end <= len(note)
        assert value in ("female", "male") if isinstance(value, str) else math.isfinite(value)


@quickly
@given(st.data())
def test_written_vital_signs_are_read_back_in_any_order_and_layout(data: st.DataObject) -> None:
    link = data.draw(st.sampled_from([" ", ": ", "=", "\u00a0"]))
    separator = data.draw(st.sampled_from([" ", ", ", " | ", "\n", ". ", "; "]))
    case = data.draw(st.sampled_from(CASES))
    written = []
    for fact in data.draw(st.permutations(list(SIGNS))):
        labels, values = SIGNS[fact]
        value = data.draw(values)
        written.append((fact, value, case(f"{data.draw(st.sampled_from(labels))}{link}{value}")))

    note = separator.join(words for _, _, words in written)
    assert [
        (fact, value, note[start:end]) for fact, value, start, end in read_numbers(note)
    ] == written


# The pieces leave out what only the case can tell: "18m" from "18M", and "Ms" from "MS".
PATIENTS = ["45m", "72 f", "4f", "m/45", "18mo barky cough", "my son is 6", "Mrs Li, 81,", "hes 9"]
CLAUSES = [
    "chest pain 7/10",
    "HR >150",
    "BP 84/50",
    "Sp02 91% on 4L",
    "temp 101.2f at home",
    "GCS 3t",
    "Meds: losartan/HCTZ 100/25",
    "Notify MD if SBP < 90",
    "T38.0x5a",
    "Braden 18",
    "fell 5 m",
    "58m",
]
stories = st.builds(
    lambda patient, clauses: f"{patient} {'. '.join(clauses)}",
    st.sampled_from(PATIENTS),
    st.lists(st.sampled_from(CLAUSES), min_size=1, max_size=6),
)


@quickly
@given(stories)
def test_capitals_change_nothing(note: str) -> None:
    assert read_numbers(note.upper()) == read_numbers(note)


@quickly
@given(stories, st.sampled_from(["Nguyen Van Minh, ", "Name: Ann Lee\n", "Language: Somali. "]))
def test_a_name_or_a_language_changes_nothing(note: str, opening: str) -> None:
    assert [each[:2] for each in read_numbers(opening + note)] == [
        each[:2] for each in read_numbers(note)
    ]


@pytest.mark.parametrize(
    "piece",
    [
        "if hr >9, ",
        "on 2l ",
        "r07.9, ",
        "meds 5/10 ",
        " ",
        "1",
        "1 ",
        "1-",
        "hr ",
        "HR 88 ",
        "pain ",
        "one ",
        "(",
        "at home ",
        "45M ",
        "\n",
    ],
)
def test_repetition_takes_linear_time(piece: str) -> None:
    def seconds(length: int) -> float:
        # timeit holds off garbage collection, whose cost depends on what other tests have loaded.
        note = f"Pregnant, fell. Temp {piece * (length // len(piece))}"
        return timeit.timeit(lambda: read_numbers(note), timer=time.thread_time, number=1)

    # Ten times the text would take a hundred times as long if the time were quadratic.
    assert seconds(20_000) < 40 * seconds(2_000) + 0.05
