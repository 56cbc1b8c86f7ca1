import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packs import FILES, greenhouse, rule, write_pack

from clinrules.engine import ClinrulesError, Engine, PackError, load_pack, parse_pack


def one_rule(when="planted", then="{alarm: red}", **details):
    return "rules:\n" + rule("mine", when, then, **details)


def table(*rows):
    lines = "".join(f"      - {{label: row, {row}}}\n" for row in rows)
    return f"tables:\n  t:\n    by: age\n    source: s\n    rows:\n{lines}"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        pytest.param(one_rule("wiltng"), 5, 'Did you mean "wilting"?', id="unknown fact"),
        pytest.param(
            one_rule("\n      all:\n        - planted\n        - heat"),
            8,
            "not yes/no",
            id="nested",
        ),
        pytest.param(
            one_rule("\n      any:\n        - planted\n        - a and b"),
            8,
            "cannot read",
            id="syntax",
        ),
        pytest.param(one_rule("planted > 1"), 5, "not a number", id="comparing yes/no"),
        pytest.param(one_rule("age < 3 years"), 5, '"years" is not a unit', id="unit"),
        pytest.param(one_rule("heat > soggy"), 5, '"%" is not a unit', id="threshold's unit"),
        pytest.param(one_rule("heat > 37,5"), 5, "not a number", id="decimal comma"),
        pytest.param(one_rule("crop == pea"), 5, "bean or fig", id="choice"),
        pytest.param(one_rule("__import__('os')"), 5, "cannot read", id="code"),
        pytest.param(one_rule("{all: []}"), 5, "cannot be empty", id="empty list"),
        pytest.param(one_rule(then="{alarm: blue}"), 6, 'no alarm "blue"', id="outcome"),
        pytest.param(one_rule(then="{level: red}"), 6, '"level" is not alarm', id="outcome's word"),
        pytest.param(one_rule(step="later"), 3, "not a step", id="step"),
        pytest.param(one_rule(because="{heet}"), 7, 'Did you mean "heat"?', id="placeholder"),
        pytest.param(
            one_rule().replace("    source: The book\n", ""), 2, '"source" is missing', id="source"
        ),
        pytest.param(
            "facts:\n  a: {label: A}\n  a: {label: B}", 3, "appears twice", id="duplicate key"
        ),
        pytest.param("facts:\n  a: {label: A, unit: m}", 2, 'cannot have "unit"', id="wrong key"),
        pytest.param("facts:\n  a: {label: A, implies: [heat]}", 2, "not a yes/no", id="implies"),
        pytest.param("groups: {a: &x A,\n  b: *x}", 2, "aliases", id="alias"),
        pytest.param("groups:\n\ta: A", 2, "not valid YAML", id="tab"),
        pytest.param("groups: {a: A}\n---\ngroups: {b: B}", 3, "one document", id="two documents"),
        pytest.param("groups: " + "[" * 50 + "]" * 50, 1, "nested", id="deep"),
        pytest.param(
            "derived:\n  a: {label: A, when: not a}", 2, "depend on each other", id="cycle"
        ),
        pytest.param(table("from: 1, x: 1"), 6, "a gap", id="gap"),
        pytest.param(table("from: 0, x: 1", "from: 0, x: 1"), 7, "an overlap", id="overlap"),
        pytest.param(table("from: 0, x: 1", "from: 1, y: 1"), 7, "columns", id="ragged table"),
    ],
)
def test_a_fault_names_its_file_line_and_cause(text, line, cause):
    with pytest.raises(PackError) as refusal:
        greenhouse(text)
    [fault] = refusal.value.faults
    assert (fault.file, fault.line) == ("extra.yaml", line)
    assert cause in fault.cause + fault.hint


def test_a_name_declared_twice_names_both_places():
    with pytest.raises(PackError, match=r"facts\.yaml:2:3: .* planted is already at extra\.yaml:1"):
        greenhouse("groups: {planted: Again}")


def test_all_faults_are_reported_together():
    with pytest.raises(PackError) as refusal:
        greenhouse(one_rule("nothing", step="never"))
    assert len(refusal.value.faults) == 2


def test_the_hash_ignores_test_cases_byte_order_marks_and_line_endings(tmp_path):
    saved = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in FILES.items()}
    write_pack(tmp_path, saved | {"tests/cases.yaml": "cases: []", ".backup.yaml": "?"})
    assert load_pack(tmp_path).digest == parse_pack(FILES).digest != greenhouse("# x").digest


def test_another_encoding_is_named(tmp_path):
    (write_pack(tmp_path) / "facts.yaml").write_text(FILES["facts.yaml"], encoding="cp1252")
    with pytest.raises(PackError, match=r"facts\.yaml:7:43: .* not UTF-8"):
        load_pack(tmp_path)


def test_an_oversized_pack_is_refused(tmp_path):
    with pytest.raises(ClinrulesError, match="at most"):
        load_pack(write_pack(tmp_path, {"big.yaml": "#" * 2_000_001}))


@settings(derandomize=True, max_examples=250, deadline=None, database=None)
@given(
    st.sampled_from(sorted(FILES)),
    st.integers(0, 900),
    st.integers(0, 9),
    st.text("{}[]:,-<=. \n'a1\0", max_size=4),
)
def test_a_mistyped_pack_is_refused_or_runs(name, start, length, typed):
    text = FILES[name]
    try:
        pack = parse_pack(FILES | {name: text[:start] + typed + text[start + length :]})
    except PackError as error:
        assert all(fault.line >= 1 and fault.cause for fault in error.faults)
    else:
        assert len(Engine(pack).decide({}).trace) == len(pack.trace_positions)
