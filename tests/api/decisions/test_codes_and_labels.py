"""A site's codes and labelled numbers, in the tools that an author uses."""

import pytest
from packs import write_pack
from sites import site

from clinrules.api.authoring.gate import check_folder
from clinrules.api.decisions.settings import Settings
from clinrules.audit.impact.gaps import Gaps
from clinrules.audit.report.manual import render_manual
from clinrules.engine import PackError, show_value
from clinrules.engine.authoring.diff import differences
from clinrules.engine.authoring.json_schema import json_schema

LOCAL = """\
codes:
  wilting: {icd10cm: [r07], snomed: [29857009]}
facts:
  mildew: {label: Mildew, codes: {icd10cm: [R070], snomed: [29857009], rxnorm: [11289]}}
  salt: {label: Salt, type: number, labels: [EC], unit: dS/m, other_units: {ppm: 640}}
rules:
  - {id: salt, step: routine, title: Salt, when: {any: [mildew, salt > 4]}, then: {alarm: amber},
     because: b, source: s}
"""
PACK = site(LOCAL)


@pytest.mark.parametrize(
    ("system", "code", "facts"),
    [
        ("icd10cm", "R07", "wilting"),
        ("icd10cm", " r0789", "wilting"),
        ("icd10cm", "R07.0", "mildew"),
        ("icd10cm", "R0", ""),
        ("icd10cm", "", ""),
        ("snomed", "29857009", "mildew wilting"),
        ("snomed", "298570091", ""),
        ("snomed", "11289", ""),
    ],
)
def test_the_longest_listed_code_wins(system, code, facts):
    assert PACK.coded(system, code) == tuple(facts.split())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("codes: {wilting: {icd10cm: [R00-R09]}}", "not written as one code"),
        ("codes: {wilting: {snomed: [R07]}}", "6 to 18 digits"),
        ("codes: {wilting: {icd10: [R07]}}", 'Did you mean "icd10cm"?'),
        ("codes: {heat: {icd10cm: [R07]}}", "not one of the yes/no facts"),
        ("facts: {x: {label: X, labels: [K]}}", 'cannot have "labels"'),
        ("facts: {x: {label: X, type: number, codes: {rxnorm: [1]}}}", 'only under "loinc"'),
        ("facts: {x: {label: X, type: number, labels: ['12']}}", "needs a letter"),
        (f"facts: {{x: {{label: X, type: number, labels: [{'k,' * 2001}]}}}}", "2,000 labels"),
    ],
    ids=lambda text: text[:40],
)
def test_a_faulty_list_is_refused(text, message):
    with pytest.raises(PackError) as refusal:
        site(text)
    assert message in str(refusal.value.faults[0])


def test_check_takes_them_as_supplied_and_finds_slips(tmp_path):
    text = (
        LOCAL.replace("wilting", "cough")
        .replace("routine", "B")
        .replace("alarm: amber", "level: 2")
    )
    text = text.replace("r07]", "R07.7]").replace("29857009], rx", "29857090], rx")
    write_pack(tmp_path, {"site.yaml": "site: {name: Hill, extends: esi_v5}", "x.yaml": text})
    faults = [
        each for each in check_folder(tmp_path, Settings()).faults if "x.yaml" in each.file[-7:]
    ]
    assert [(each.line, each.code, each.severity) for each in faults] == [
        (2, "unknown-code", "warning"),
        (4, "unknown-code", "error"),
    ]


def test_they_show_in_the_diff_the_manual_and_the_schema():
    details = {line for each in differences(site(""), PACK) for line in each.details}
    assert {"ICD-10-CM codes: added R07", "RxNorm codes: 11289", "Labels: “EC”"} <= details
    manual = render_manual(PACK)
    assert all(each in manual for each in ("ICD-10-CM: R07.0.", "after: EC.", "640 ppm is 1 dS/m"))
    schema = json_schema("rules", PACK)
    keys = schema["$defs"]["FactSpec"]["properties"]
    assert all(keys[key]["description"] for key in ("codes", "labels", "narrows"))
    assert "wilting" in schema["properties"]["codes"]["properties"]


@pytest.mark.parametrize(
    ("before", "facts"),
    [
        pytest.param("", {"wilting", "mildew", "salt"}, id="new"),
        pytest.param(LOCAL.replace("r07]", "R08]"), {"wilting"}, id="another code"),
        pytest.param(LOCAL.replace("EC", "TDS"), {"salt"}, id="another label"),
        pytest.param(LOCAL.replace("640", "700"), {"salt"}, id="another conversion"),
    ],
)
def test_impact_would_read_the_notes_again(before, facts):
    gaps = Gaps(site(before), PACK).of({"text_fields": ["note"], "verdict": {"warnings": []}})
    assert {each.fact for each in gaps if each.closed_by_reading} == facts


def test_a_small_result_is_shown_in_its_own_unit():
    assert show_value(PACK.facts["salt"], 1.5) == "1.5 dS/m"
