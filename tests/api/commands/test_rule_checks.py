import json

import jsonschema_rs
import pytest
import yaml
from packs import FILES, rule, write_pack

from clinrules.api.authoring.gate import check_folder
from clinrules.api.decisions.settings import Settings
from clinrules.engine import load_pack
from clinrules.engine.authoring.json_schema import json_schema
from clinrules.engine.loading.folders import built_in_packs, read_files

ESI_SITE = {"site.yaml": "site: {name: Hill, extends: esi_v5}"}


def faults(folder, files, base=FILES):
    return check_folder(write_pack(folder, base | files), Settings()).faults


def one_rule(when, **details):
    return "rules:\n" + rule("mine", when, "{alarm: red}", **details)


def test_one_pass_finds_the_faults_of_every_file(tmp_path):
    rules = one_rule("{all: [plnted, a and b, broken_term]}").replace("    source: The book\n", "")
    files = {
        "a.yaml": "derived:\n\tbroken_term: {label: Broken}",
        "b.yaml": rules + rule("dead", "{all: [heat < 1, heat > 2]}", "{alarm: red}"),
        "c.yaml": "derived:\n  loop: {lable: Loop, when: loop}",
        "tests/t.yaml": "cases:\n  - {name: A, facts: {het: 1}, expect: {alarm: blue}}",
    }
    assert [(f.file, f.line, f.column, f.code) for f in faults(tmp_path, files)] == [
        ("a.yaml", 2, 1, "syntax"),
        ("b.yaml", 2, 5, "missing"),
        ("b.yaml", 5, 18, "unknown-fact"),
        ("b.yaml", 5, 26, "condition"),
        ("b.yaml", 12, 5, "never-true"),
        ("c.yaml", 2, 3, "cycle"),
        ("c.yaml", 2, 10, "unknown-key"),
        ("tests/t.yaml", 2, 23, "unknown-fact"),
        ("tests/t.yaml", 2, 48, "unknown-name"),
    ]


def test_a_fault_shows_its_line_and_a_suggestion(tmp_path):
    [fault] = faults(tmp_path, {"x.yaml": one_rule("not wiltng")})
    assert str(fault).splitlines() == [
        'x.yaml:5:15: error[unknown-fact]: "wiltng" is not a fact',
        "    5 |     when: not wiltng",
        "      |               ^^^^^^",
        '  Did you mean "wilting"?',
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param("groups:\n\ta: A", "with a tab", id="tab"),
        pytest.param("groups:\n  a: Note: this", "holds a colon", id="colon"),
        pytest.param("groups:\n\u00a0 a: A", "invisible character", id="no-break space"),
        pytest.param("groups:\n  a: Policy #12", "starts a comment", id="hash"),
        pytest.param("groups:\n  a: “Half", "no partner", id="curly quote"),
        pytest.param("groups:\n  a: A\x07", "control character", id="control character"),
        pytest.param("facts:\n  a: {label: A, type: number, unit: %}", "in quotes", id="percent"),
        pytest.param("thresholds:\n  a: {value: 1,5, source: s}", "with a point", id="decimal"),
        pytest.param(one_rule("! planted"), 'Write "not"', id="exclamation mark"),
        pytest.param(one_rule("!!python/name:os.system planted"), "YAML drops", id="tag"),
        pytest.param(one_rule("heat = 3"), "Compare with", id="single equals"),
        pytest.param(one_rule("damp < 900"), "can never reach it", id="limit out of range"),
        pytest.param("groups: [" + "a," * 60_000 + "]", "at most 50,000 values", id="wide"),
        pytest.param(
            "facts:\n"
            + "".join(f"  f{n}: {{label: F, implies: [f{n // 2}]}}\n" for n in range(2001)),
            "at most 2,000 facts",
            id="many facts",
        ),
    ],
)
def test_a_slip_gets_a_plain_message(tmp_path, text, message):
    assert message in "".join(map(str, faults(tmp_path, {"x.yaml": text})))


def test_a_file_saved_as_text_is_not_passed_over(tmp_path):
    assert [fault.code for fault in faults(tmp_path, {"x.yaml.txt": ""})] == ["file-name"]


def test_a_fault_in_the_site_file_hides_no_other(tmp_path):
    files = {"site.yaml": "site:\n  name: a: b\n  extends: esi_v5", "x.yaml": "disable: {a: r}"}
    assert [fault.file for fault in faults(tmp_path, files, {})] == ["site.yaml", "x.yaml"]


def test_what_can_be_read_as_meant_is(tmp_path):
    text = "\ufefffacts:\n  no: {label: no, phrases: [“dry”, off]}\n" + one_rule("heat ≥ 3")
    assert faults(tmp_path, {"x.yaml": text + "groups:\n# none yet\n"}) == []
    pack = load_pack(tmp_path)
    assert (pack.label("no"), pack.facts["no"].phrases) == ("no", ("dry", "off"))
    assert pack.rules["mine"].when.operator == ">="


def test_a_site_is_told_what_would_never_work(tmp_path):
    text = """\
facts:
  silent: {label: A}
  untrained: {label: B, reader: findings}
  misread: {label: C, reader: finding}
  phrased: {label: D, phrases: [d]}
  sent: {label: E, given_by_caller: yes}
thresholds:
  low_spo3: {value: 90, source: s}
rules:
  - {id: a, step: D, title: A, then: {level: 1}, because: b, source: s,
     when: {any: [silent, untrained, misread, phrased, sent]}}
"""
    found = faults(tmp_path, {"x.yaml": text}, ESI_SITE)
    assert [(fault.line, fault.code, fault.severity) for fault in found] == [
        (2, "unsupplied", "error"),
        (3, "unsupplied", "error"),
        (4, "unsupplied", "error"),
        (8, "unused", "warning"),
        (10, "hidden", "warning"),
    ]
    assert load_pack(tmp_path).rules["a"], "advice must not stop a pack from loading"


def test_a_threshold_that_a_reader_uses_is_not_called_unused(tmp_path):
    text = "change:\n  thresholds:\n    lean_higher: {value: 0.3, reason: r}\n"
    assert faults(tmp_path, {"x.yaml": text}, ESI_SITE) == []


def test_a_label_that_gives_the_old_threshold_is_pointed_out(tmp_path):
    text = "change:\n  thresholds:\n    elderly_age: {value: 70, reason: r}\n"
    [fault] = faults(tmp_path, {"x.yaml": text}, ESI_SITE)
    assert (fault.code, fault.cause) == ("stale", 'elderly still says "65 years old or more"')
    text += "  derived:\n    elderly: {label: 70 years old or more, reason: r}\n"
    assert faults(tmp_path, {"x.yaml": text}, ESI_SITE) == []


@pytest.mark.parametrize("name", built_in_packs())
def test_a_built_in_pack_is_sound_and_fits_the_editors_schemas(name):
    folder = built_in_packs()[name]
    checked = check_folder(folder, Settings())
    assert checked.faults == []
    for part in ("rules", "tests", "safety"):
        validator = jsonschema_rs.validator_for(json_schema(part, checked.pack))
        for text in read_files(folder, part).values():
            validator.validate(json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader))))
        assert not validator.is_valid({"rulez": []})
    rules = jsonschema_rs.validator_for(json_schema("rules", checked.pack))
    assert not rules.is_valid({"derived": {"a": {"label": "A", "when": {"al": ["b"]}}}})
