import json

import pytest

from clinrules import Case, ClinrulesError, Settings, Triager
from clinrules.api.batch import run_batch
from clinrules.api.field_names import field_meant

STROKE, COLD = b'{"facts": {"stroke_symptoms": true}}', b'{"facts": {"uri": true}}'


def batch(triager, folder, content):
    (folder / "in.jsonl").write_bytes(content)
    run_batch(triager, folder / "in.jsonl", folder / "out.jsonl")
    return [json.loads(line) for line in (folder / "out.jsonl").read_text().splitlines()]


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(b"%b\n%b", id="no last newline"),
        pytest.param(b"\xef\xbb\xbf%b\r\n%b\r\n", id="Windows"),
        pytest.param(b"%b\r%b\r", id="bare returns"),
        pytest.param(b"\n%b\n  \n\n%b\n\n", id="empty rows"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(triager, tmp_path, content):
    assert [row["level"] for row in batch(triager, tmp_path, content % (STROKE, COLD))] == [2, 5]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"note": "Zebedee', "not valid JSON"),
        (b'["Zebedee"]', "must be a JSON object"),
        (b'{"note": "Z\xe9bedee"}', "not UTF-8"),
        (b'{"spo2": 80, "spo2": 99}', "appears twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"spo2": 99, "puls": 1}', 'puls: a case has no such field. Did you mean "heart_rate"?'),
        (b'{"story": "Zebedee"}', "no key is a field"),
        (b'{"spo2": 99, "gcs": 6}', 'inside "facts"'),
        (b'{"spo2": 99, "Chest Pain": true}', "Chest Pain: "),
        (b'{"spo2": 99, "ageMonths": 2}', "age_years"),
        (b'{"spo2": 99, "comment": "\\ud800"}', "not Unicode"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_row_is_reported_in_place_and_the_rest_go_on(triager, tmp_path, line, cause):
    first, bad, last = batch(triager, tmp_path, b"\n".join([STROKE, line, COLD]))
    assert (first["level"], bad["row"], last["level"]) == (2, 2, 5)
    assert cause in bad["error"] and "bedee" not in bad["error"]


def test_a_files_own_keys_are_named_and_not_used(triager, tmp_path):
    (tmp_path / "in.jsonl").write_text('{"id": 7, "level": 5, "heart_rate": 0}')
    tally = run_batch(triager, tmp_path / "in.jsonl", tmp_path / "out.jsonl")
    assert (tally.levels, tally.unused_keys) == ({1: 1}, {"id", "level"})
    decision = json.loads((tmp_path / "out.jsonl").read_text())
    assert "Not used: id, level." in decision["warnings"]
    assert triager.trail.view(decision["id"], "test").request["id"] == 7


def test_an_earlier_output_survives_a_model_that_does_not_load(tmp_path):
    (tmp_path / "out.jsonl").write_text("earlier")
    with pytest.raises(ClinrulesError, match="did not load"):
        batch(
            Triager(Settings(home=tmp_path, note_model=str(tmp_path))), tmp_path, b'{"note": "a"}'
        )
    assert (tmp_path / "out.jsonl").read_text() == "earlier"


def test_every_field_is_known_by_its_own_name():
    assert [field_meant(name) for name in Case.model_fields] == list(Case.model_fields)


def test_order_holds_across_commits(triager, tmp_path):
    rows = batch(triager, tmp_path, b"\n".join(b'{"encounter_id": %d}' % n for n in range(230)))
    assert [row["encounter_id"] for row in rows] == list(range(230))


def test_the_input_is_never_overwritten(triager, tmp_path):
    source = tmp_path / "in.jsonl"
    source.write_bytes(COLD)
    with pytest.raises(ClinrulesError, match="overwrite"):
        run_batch(triager, source, tmp_path / "." / "in.jsonl")
    assert source.read_bytes() == COLD


def test_utf16_is_named(triager, tmp_path):
    with pytest.raises(ClinrulesError, match="save it as UTF-8"):
        batch(triager, tmp_path, COLD.decode().encode("utf-16"))
