import csv
import json
import signal
import subprocess
import time

import pytest
from command import COMMAND, clinrules, environment
from messages import hl7, obx

from clinrules import Case, ClinrulesError, Settings, Triager
from clinrules.api.tables import read_table, write_table
from clinrules.api.tables.batch import Batch, Options
from clinrules.extractors.tables.field_names import field_meant

STROKE, COLD = b'{"facts": {"stroke_symptoms": true}}', b'{"facts": {"uri": true}}'


def run_batch(triager, source, target, **options):
    return Batch(triager, source, target, Options(**options)).run()


def batch(triager, folder, content, name="in.jsonl"):
    (folder / name).write_bytes(content)
    run_batch(triager, folder / name, folder / "out.jsonl")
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
        (b'{"spo2": 99, "avpu": "U"}', 'inside "facts"'),
        (b'{"heart_rate": "Zebedee"}', "heart_rate: "),
        (b'{"spo2": 99, "imported": {}, "facts": "{"}', "facts: not valid JSON"),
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
    assert tally.outcomes == {1: 1}
    decision = json.loads((tmp_path / "out.jsonl").read_text())
    assert "Not used: id, level." in decision["warnings"]
    assert (decision["level"], decision["input"]["level"]) == (1, 5)
    record = triager.trail.get(decision["id"])
    assert record.origin.sent["id"] == 7
    assert Case.as_recorded(record).as_sent == record.request


def test_an_earlier_output_survives_a_model_that_does_not_load(tmp_path):
    (tmp_path / "out.jsonl").write_text("earlier")
    with pytest.raises(ClinrulesError, match="did not load"):
        batch(
            Triager(Settings(home=tmp_path, note_model=str(tmp_path))), tmp_path, b'{"note": "a"}'
        )
    assert (tmp_path / "out.jsonl").read_text() == "earlier"


@pytest.mark.parametrize(("wrap", "count"), [(dict, 1), (lambda keys: {"facts": keys}, 20)])
def test_a_flood_of_unknown_names_gets_a_short_refusal(triager, wrap, count):
    [refusal] = triager.triage_many([wrap({f"name_{n}": 1 for n in range(1_000)})])
    assert len(refusal.problems) == count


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


@pytest.mark.parametrize("suffix", ["csv", "tsv.gz", "xlsx", "parquet", "jsonl"])
def test_every_format_is_read_and_written_with_the_users_columns(triager, tmp_path, suffix):
    rows = [{"Ward": "007", "Pulse": 0, "level": "mine"}, {"Ward": "B", "BP": "120/80", "URI": "y"}]
    write_table(source := tmp_path / f"in.{suffix}", ["Ward", "Pulse", "BP", "URI", "level"], rows)
    target = tmp_path / f"out.{'csv' if suffix == 'jsonl' else suffix}"
    run_batch(triager, source, target)
    first, second = (row.cells for row in read_table(target, ["ward", "bp", "pulse"]))
    assert (first["Ward"], first["level"]) == ("007", "mine")
    assert [str(row["clinrules_level"]) for row in (first, second)] == ["1", "5"]
    record = triager.trail.get(second["clinrules_decision_id"])
    assert second["clinrules_reason"] == record.verdict.reasons[0].text
    assert record.values == {"systolic_bp": 120, "diastolic_bp": 80, "uri": True}


def test_a_file_of_messages_gives_a_line_for_each(triager, tmp_path):
    messages = [hl7(obx("8867-4", 0)), hl7(event="ADT^A03"), hl7(obx("9269-2", 3))]
    content = "FHS|^~\\&\r" + "".join(f"\x0b{each}\r\x1c\r" for each in messages) + "FTS|1"
    first, bad, last = batch(triager, tmp_path, content.encode(), "in.hl7")
    assert (first["level"], bad["row"], last["level"]) == (1, 2, 1)


def test_only_a_mended_row_is_recorded_by_a_second_run(triager, tmp_path):
    source, target = tmp_path / "mended.csv", tmp_path / "out.csv"
    source.write_text("hr,rr\n80,16\n80,16\n80,5,16\n")
    first = run_batch(triager, source, target)
    assert (first.outcomes.total(), first.resumed, first.refused) == (2, 0, 1)
    assert "row 4: too many cells" in target.read_text()
    source.write_text("hr,rr\n80,16\n80,16\n80,17\n")
    assert run_batch(triager, source, target).resumed == 2
    assert run_batch(triager, source, target, again=True).resumed == 0


def test_a_killed_run_resumes_and_records_no_row_twice(tmp_path):
    count, source, target = 700, tmp_path / "in.csv", tmp_path / "out.csv"
    source.write_text("n,Puls\n" + "".join(f"{n},{60 + n % 2}\n" for n in range(count)))
    arguments, partial = ["batch", source, target, "--map", "Puls=hr"], tmp_path / "out.csv.partial"
    with subprocess.Popen([COMMAND, *arguments], env=environment(tmp_path)) as process:
        while process.poll() is None and not (partial.exists() and partial.stat().st_size):
            time.sleep(0.01)
        process.kill()
    trail = Triager(Settings(home=tmp_path)).trail
    before = [record.id for record in trail.decisions()]
    assert process.returncode == -signal.SIGKILL and 0 < len(before) < count
    assert not target.exists()

    result = clinrules(tmp_path, *arguments)
    assert result.returncode == 0 and "Puls -> heart_rate" in result.stdout
    assert f"{len(before)} of them were recorded by an earlier run" in result.stdout
    rows = list(csv.DictReader(target.read_text().splitlines()))
    assert [int(row["n"]) for row in rows] == list(range(count))
    assert [row["decision_id"] for row in rows] == [record.id for record in trail.decisions()]
    assert not partial.exists()
