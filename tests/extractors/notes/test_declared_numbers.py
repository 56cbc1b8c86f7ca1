"""Numbers that a site declares by their labels."""

import random

import pytest

from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import FactSpec, load_pack
from clinrules.extractors.notes.declared.reader import DeclaredNumbers


def number(labels, unit="", **keys):
    return FactSpec(label=labels[0], type="number", labels=labels, unit=unit, **keys)


READER = DeclaredNumbers(
    {
        "k": number(["K", "potassium"], "mmol/L", other_units={"mEq/L": 1}),
        "lactate": number(["lactate", "lactic acid"], "mmol/L", other_units={"mg/dL": 9}),
        "inr": number(["INR"]),
        "creatinine": number(["creatinine"], "mg/dL", other_units={"µmol/L": 88.4}),
        "troponin": number(["troponin"], "ng/mL"),
        "platelets": number(["platelets"], "/uL"),
        "calcium": number(["Ca", "calcium"], "mmol/L"),
        "ionized": number(["ionized calcium"], "mmol/L"),
        "excess": number(["base excess"], "mmol/L", range=(-40, 40)),
        "a1c": number(["A1c"], "%"),
        "pco2": number(["pCO2"], "mmHg"),
    }
)


def read(text):
    return [(each.fact, each.value, text[each.start : each.end]) for each in READER.read(text)]


@pytest.mark.parametrize(
    ("text", "fact", "value"),
    [
        ("K 6.8", "k", 6.8),
        ("K5.9", "k", 5.9),
        ("K-6.8", "k", 6.8),
        ("K...6.8", "k", 6.8),
        ("K+ of 6.8 mmol/L", "k", 6.8),
        ("K⁺ 6.8 mEq/L", "k", 6.8),
        ("K 6.8 mmol", "k", 6.8),
        ("potassium was 6,8", "k", 6.8),
        ("potassium six point eight", "k", 6.8),
        ("Potassium level came back critically high at 6.8", "k", 6.8),
        ("K at 0800 was 6.8", "k", 6.8),
        ("K: >7", "k", 7.1),
        ("K ≥7", "k", 7),
        ("lactate over 4 mmol/L", "lactate", 4.1),
        ("troponin <0.01", "troponin", 0.009),
        ("lactate=4.2", "lactate", 4.2),
        ("Lactic acid 36 mg/dl", "lactate", 4),
        ("lactate 36 mg per dL", "lactate", 4),
        ("Lactate (mg/dL): 36", "lactate", 4),
        ("lactate 36 (mg/dL)", "lactate", 4),
        ("INR 9", "inr", 9),
        ("INR on 3/12 was 9", "inr", 9),
        ("creatinine 442 umol/L", "creatinine", 5),
        ("creatinine 442μmol/l", "creatinine", 5),
        ("troponin 0,045", "troponin", 0.045),
        ("troponin .04", "troponin", 0.04),
        ("platelets 12,000/uL", "platelets", 12000),
        ("Ca2+ 3.4", "calcium", 3.4),
        ("ionized calcium 0.8", "ionized", 0.8),
        ("base excess -8", "excess", -8),
        ("A1c 14%", "a1c", 14),
        ("pCO2 71", "pco2", 71),
    ],
)
def test_the_evidence_is_the_label_and_its_value(text, fact, value):
    assert read(f"Sent in. {text}. Feels weak.") == [(fact, value, text)]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Na 140 K 6.8 Cl 101", [6.8]),
        ("K 6.8 (3.5-5.0)", [6.8]),
        ("K 6.8 H", [6.8]),
        ("K 6.8 c/o weakness", [6.8]),
        ("K 6.8 HR 44", [6.8]),
        ("K 6.8 mmol/L/Na 140", [6.8]),
        ("K 6.8 given calcium", [6.8]),
        ("INR 9 given vitamin K 10 mg", [9]),
        ("K 5.9, repeat 6.8", [5.9, 6.8]),
        ("K rose from 5.1 to 6.8", [5.1, 6.8]),
        ("K 5.9-6.8", [5.9, 6.8]),
        ("K 5.9 > 6.8", [5.9, 6.8]),
        ("K 6.8 at clinic. K 5.2 here.", [6.8, 5.2]),
        ("Notify if K > 6. K 6.8", [6.8]),
        ("K 2.4, K 20 mEq given", [2.4]),
        ("K 6.8, HR 90, now 70", [6.8]),
    ],
)
def test_every_reading_is_taken_and_no_other_number(text, values):
    assert [value for _, value, _ in read(text)] == values


@pytest.mark.parametrize(
    "text",
    [
        "vitamin K 10 mg",
        "Vit K 5",
        "K 20 mEq given",
        "K 20 given",
        "K 2.5 mmol given",
        "potassium 10 mEq daily",
        "takes potassium 10",
        "potassium chloride 20",
        "calcium 1 g",
        "K-Dur 20",
        "INR 12/03/2026",
        "INR 12.03.2026",
        "INR 2026-03-12",
        "INR 3/12",
        "INR on 3 March",
        "INR in 2019",
        "INR at 8 am",
        "INR at 14:30",
        "INR check 2 weeks ago",
        "INR 2-3 days ago",
        "notify if K > 6",
        "Notify MD if repeat K > 6 or lactate > 4",
        "goal INR 2-3",
        "her son's K is 6.8",
        "low potassium, 58",
        "low potassium 58M",
        "low K R 16",
        "1. low potassium\n2. nausea",
        "K fell by 2",
        "ran a 5K 30",
        "OK 6",
        "bed K 4",
        "lactate dehydrogenase 300",
        "platelets 20k",
        "pCO271",
    ],
)
def test_it_is_no_reading(text):
    assert read(text) == []


@pytest.mark.parametrize(
    "text", ["K 26 mg/dL", "K (mg/dL): 26", "troponin 45 ng/L", "INR 40%", "platelets 20 x10^9/L"]
)
def test_another_unit_gives_no_number(text):
    [(_, value, _)] = read(text)
    assert isinstance(value, str)


def test_any_wording_gives_the_value_as_written():
    chance = random.Random(13)
    for _ in range(500):
        value = chance.randrange(15, 99) / 10
        parts = (
            ["K", "k", "K+", "Potassium", "POTASSIUM"],
            [" ", ": ", "=", " of ", " was ", " is ≥", "\t"],
            [str(value), str(value).replace(".", ",")],
            ["", " mmol/L", "mEq/l"],
        )
        written = "".join(map(chance.choice, parts))
        before = chance.choice(["", "72F weak. ", "HR 44, ", "Na 131 ", "😷\n"])
        after = chance.choice(["", ".", ", HR 44", " at clinic", "\nBP 120/80"])
        assert read(before + written + after) == [("k", value, written)]


def test_no_text_breaks_it():
    chance = random.Random(13)
    pieces = [*"K0159.,/-+ (\n%İ٣", "INR", "mmol/L", " to ", "base excess", "one", " point "]
    for _ in range(2000):
        text = "".join(chance.choices(pieces, k=12))
        assert all(0 <= each.start < each.end <= len(text) for each in READER.read(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hb 62, Cr 9.1, Broset 4/6", [62, 9.1, 4]),
        ("CIWA 3/4 was not done", []),
        ("Bitten by a K9 after smoking K-2", []),
        ("losartan potassium 50, zolpidem CR 12.5, hemoglobin A1c 6.4", []),
    ],
)
def test_esi_reads_results_and_scores_but_no_lookalike(text, expected):
    assert [
        each.value for each in DeclaredNumbers(load_pack(BUILT_IN_RULES).facts).read(text)
    ] == expected
