import random
from datetime import UTC, datetime

import pytest
from messages import ESI, hl7, obx

from clinrules import Case, InvalidCase
from clinrules.api.standards.hl7v2.input import read_message
from clinrules.api.standards.hl7v2.message import Message, refused

HR, NOTE, WHY = "8867-4", "54094-8", "8661-1"
VISIT = {
    "sex": "male",
    "encounter_id": "v1",
    "patient_id": "p1",
    "age_years": 58.42,
    "triaged_at": datetime(2026, 3, 1, 14, 30, tzinfo=UTC),
}


def read(text):
    return read_message(Message(text), text, ESI)


RESULTS = {
    "a number": ([obx(HR, "044", "/min^per minute^UCUM")], {"heart_rate": 44}),
    "Fahrenheit": ([obx("11289-6", "100.4", "[degF]")], {"temperature_c": 38}),
    "a pair": (
        [obx("85354-9", "^88^/^50", "mm[Hg]", "SN")],
        {"systolic_bp": 88, "diastolic_bp": 50},
    ),
    "a bound": ([obx(HR, "<^40", kind="SN")], {"heart_rate": 39}),
    "a correction": ([obx(HR, 18), obx(HR, 81, status="C")], {"heart_rate": 81}),
    "a deletion": ([obx(HR, 18), obx(HR, 18, status="D")], {}),
    "not obtainable": ([obx(HR, 0, status="X")], {}),
    "a null": ([obx(HR, '""')], {}),
    "the order's time": (
        ["OBR|1||||||202603011450", obx(HR, 90, at=""), obx(HR, 91)],
        {"heart_rate": 90},
    ),
    "a local code beside LOINC": (["OBX|1|NM|P^Pulse^L^8867-4^HR^LN||70"], {"heart_rate": 70}),
    "every complaint": (
        ["PV2|||R55^Syncope^I10", obx(WHY, "R07.9^Chest pain^I10^^^^^^Unwell", kind="CWE")],
        {"chief_complaint": "Unwell\n\nChest pain\n\nSyncope"},
    ),
    "one complaint, twice": (
        ["PV2|||^CHEST PAIN", obx(WHY, "Chest pain", kind="TX")],
        {"chief_complaint": "Chest pain"},
    ),
    "a text in the ninth component": (
        [obx(WHY, "^^^^^^^^Chest pain", kind="TX")],
        {"chief_complaint": "Chest pain"},
    ),
    "miscounted carets": (
        [obx(WHY, "^^^^^^^Chest pain~^^Dizzy", kind="CWE")],
        {"chief_complaint": "Chest pain\n\nDizzy"},
    ),
    "a code with no words": (["PV2|||R55^^I10"], {"chief_complaint": "Syncope and collapse"}),
    "a diagnosis": (["DG1|1||I21.9^Acute MI^I10|||W"], {"chief_complaint": "Acute MI"}),
    "a deleted diagnosis": ([f"DG1|1||I21.9^Acute MI^I10{'|' * 18}D"], {}),
    "comments": (
        ["NTE|1||Looks grey", obx("2708-6", 94), "NTE|1||on 15 L", "NTE|2||by mask"],
        {"spo2": 94, "note": "Looks grey\n\non 15 L\nby mask"},
    ),
    "a comment on a specimen": (
        ["NTE|1||Specimen slightly hemolyzed.", "NTE|2||Sample clotted, patient grey"],
        {"note": "Sample clotted, patient grey"},
    ),
    "a comment on a wrong result": ([obx(HR, 0, status="W"), "NTE|1||Asystole"], {}),
    "a monitor": (
        [
            "OBX|1||69965^MDC_DEV_MON_PHYSIO_MULTI_PARAM_MDS^MDC|1.0.0.0|||||||X",
            "OBX|2|NM|150021^MDC_PRESS_BLD_NONINV_SYS^MDC||68|266016^MDC_DIM_MMHG^MDC|||||R",
            "OBX|3|NM|^MDC_TEMP_BODY^MDC||104|266560^MDC_DIM_FAHR^MDC|||||R",
        ],
        {"systolic_bp": 68, "temperature_c": 40},
    ),
    "off the scale": (["OBX|1|NM|8867-4^^LN||30|/min||<|||F"], {"heart_rate": 29}),
    "acuity": ([obx("11283-9", "2^Emergent^CDCEDACUITY", kind="CWE")], {"nurse_level": 2}),
    "a drug that was given": (
        ["RXA|0|1|202603011435||3992^Epinephrine^RXNORM"],
        {"note": "Given Epinephrine"},
    ),
    "the admit reason": (["PV2|||R55^Syncope^I10"], {"chief_complaint": "Syncope"}),
    "escapes": ([obx(NOTE, r"N\T\V\.br\a\F\b~c", kind="FT")], {"note": "N&V\na|b\nc"}),
    "nothing after a stray delimiter is lost": (
        [obx(NOTE, r"N&V, c\o ^HR \.sp999999999\ unresponsive", kind="TX")],
        {"note": r"N&V, c\o ^HR \.sp999999999\ unresponsive"},
    ),
    "a line an OBX": (
        [obx(NOTE, "chest", kind="TX"), obx(NOTE, "pain", kind="TX")],
        {"note": "chest\npain"},
    ),
}


@pytest.mark.parametrize(("segments", "expected"), RESULTS.values(), ids=RESULTS)
def test_results(segments, expected, caplog):
    assert read(hl7(*segments)).fields == VISIT | expected
    assert not caplog.records


def test_a_stated_age_is_read_in_its_unit():
    assert read(hl7(obx("21612-7", 3, "mo"), born="")).fields["age_years"] == 0.25
    intake = read(hl7(obx("21612-7", 3), born=""))
    assert "age_years" not in intake.fields and "unit" in intake.origin.problems[0]


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda text: text.replace("\r", "\n"), id="line feeds"),
        pytest.param(lambda text: f"\ufeff{text}\r".replace("\r", "\r\n\r\n"), id="Windows"),
        pytest.param(lambda text: f"\x0b{text}\r\x1c\r", id="MLLP"),
        pytest.param(lambda text: text.translate(str.maketrans("|^", "!@")), id="other delimiters"),
    ],
)
def test_a_message_as_senders_frame_it_reads_like_a_clean_one(change):
    assert read(change(hl7(obx(HR, 44)))).fields == VISIT | {"heart_rate": 44}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Zebedee", "begins with a header"),
        (hl7(event="ADT^A03"), "only these messages"),
        (hl7("PID|2||p2"), "one patient at a time"),
        (hl7(hl7()), "one message at a time"),
        (hl7(obx(NOTE, "Fell.\nZebedee", kind="TX")), "line 5 is no segment"),
        (hl7(*["NTE"] * 2_000), "at most"),
    ],
    ids=lambda each: each if len(each) < 30 else "",
)
def test_a_bad_message_is_refused_without_quoting_it(text, cause):
    with pytest.raises(InvalidCase, match=cause) as refusal:
        read(text)
    assert "Zebedee" not in str(refusal.value)


def test_a_damaged_message_is_read_or_refused_and_never_crashes(caplog):
    chance, failures = random.Random(1), 0
    for _ in range(600):
        text = list(hl7(*chance.choice(list(RESULTS.values()))[0]))
        for _ in range(3):
            at = chance.randrange(len(text))
            text[at : at + chance.choice([0, 1, 9])] = chance.choice("|^~\\&\r09-.<é")
        message = None
        try:
            message = Message("".join(text))
            Case.parse(read_message(message, "".join(text), ESI))
        except InvalidCase as error:
            failures += 1
            assert "\rMSA" in refused(message, str(error), can_be_mended=True)
    assert 0 < failures < 600 and not caplog.records


@pytest.mark.parametrize("rates", [(80, 190), (80, 190, 999), (999, -1, 190, 80)])
def test_an_impossible_reading_hides_no_real_one(triager, rates):
    record = triager.record_one(read(hl7(*(obx(HR, each) for each in rates))), "test")
    assert (record.values["heart_rate"], record.verdict.outcome) == (190, 1)


@pytest.mark.parametrize(
    ("text", "doubts"), [("94% on non-rebreather", 1), ("94 %", 0), ("94% RA", 0), ("94", 0)]
)
def test_words_after_a_number_ask_for_review(text, doubts):
    intake = read(hl7(obx("2708-6", text, "%", "ST")))
    assert (intake.fields["spo2"], len(intake.origin.problems)) == (94, doubts)
