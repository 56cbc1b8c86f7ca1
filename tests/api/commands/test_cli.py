import json
import sqlite3
import stat

import pytest
from command import clinrules
from packs import FILES, write_pack


def test_a_note_becomes_a_verified_replayed_report(tmp_path):
    home, page = tmp_path / "home", tmp_path / "report.html"
    note = "66F, face drooping on the left and slurred speech\r\nHR 88"
    decided = clinrules(home, "triage", "-", "--spo2", 97, "--json", stdin=note)
    decision = json.loads(decided.stdout)
    assert (decision["level"], decision["step"], decided.stderr) == (2, "B", "")
    assert decision["facts"]["heart_rate"]["evidence"] == [
        {"field": "note", "start": 51, "end": 56, "text": "HR 88"}
    ]
    assert str(page) in clinrules(home, "report", decision["id"], "-o", page).stdout
    assert "Level 2" in page.read_text()
    assert "whole: 2 entries" in clinrules(home, "audit", "verify").stdout
    assert "1 decisions: 0 differ" in clinrules(home, "audit", "replay").stdout
    assert decision["id"] in clinrules(home, "audit", "list").stdout
    for path in (home, page, *home.iterdir()):
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path

    with sqlite3.connect(home / "audit.sqlite") as database:
        database.execute("DROP TRIGGER entries_no_update")
        database.execute("UPDATE entries SET actor = 'other'")
    broken = clinrules(home, "audit", "verify")
    assert broken.returncode == 1 and decision["id"] in broken.stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ["triage", "--fact", "apnea"],
        ["rules", "check"],
        ["keys", "add", "a", "--role", "admin"],
        ["--help"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_command_that_needs_no_model_does_not_import_torch(tmp_path, arguments):
    result = clinrules(tmp_path, *arguments, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0
    assert "typer" in imported and not imported & {"torch", "transformers"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["triage", "--heart-rate", "fast"], "heart_rate"),
        (["triage"], "give a note"),
        (["triage", "58M", "Zebedee", "fell"], "in quotes"),
        (["triage", "--Zebedee fell", "--hart-rate", "90"], "no option --hart-rate"),
        (["audit", "verify"], "is empty"),
        (["report", "nothing"], "no decision with that id"),
        (["batch", "absent.jsonl", "out.jsonl"], "absent.jsonl: No such file"),
        (["batch", "in.doc", "out.jsonl"], ".xlsx"),
        (["audit", "redact"], "give one of"),
        (["audit", "backup", "copy.sqlite"], "is empty"),
        (["audit", "restore", __file__], "not a database"),
        (["users", "reset", "nobody"], "no account"),
        (["demo", "/"], "not empty"),
        (["rules", "check", "absent"], "no rule pack"),
        (["audit", "verify", "--database-url", "nonsense"], "database URL"),
    ],
)
def test_a_mistake_gets_a_message_and_no_traceback(tmp_path, arguments, message):
    result = clinrules(tmp_path, *arguments)
    assert result.returncode != 0
    assert message in result.stdout + result.stderr
    assert "Traceback" not in result.stderr and "Zebedee" not in result.stderr


def test_batch_exits_with_one_when_a_row_is_refused(tmp_path):
    (tmp_path / "in.jsonl").write_text('{"heart_rate": 0}\n{"puls": 0}\n')
    result = clinrules(tmp_path, "batch", tmp_path / "in.jsonl", tmp_path / "out.jsonl")
    assert result.returncode == 1
    assert "level 1: 1" in result.stdout and "row 2 was refused: puls" in result.stderr


def test_a_failing_rule_test_exits_with_one(tmp_path):
    write_pack(tmp_path, FILES | {"tests/a.yaml": "cases: [{name: It, expect: {alarm: red}}]"})
    result = clinrules(tmp_path, "rules", "test", CLINRULES_RULES=str(tmp_path))
    assert result.returncode == 1 and "a.yaml:1:16: error[failed]: It" in result.stdout


def test_the_trail_is_exported_redacted_backed_up_and_restored(tmp_path):
    home, other, key = tmp_path / "home", tmp_path / "other", {"CLINRULES_AUDIT_KEY": "k" * 32}

    def run(*arguments, at=home):
        result = clinrules(at, *arguments, **key)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def exported():
        run("audit", "export", tmp_path / "out.jsonl", at=other)
        return json.loads((tmp_path / "out.jsonl").read_text())

    run("triage", "--fact", "apnea", "--encounter-id", "V-9", "--nurse-level", 2)
    (tmp_path / "visits.csv").write_text("stay_id,disposition,race\nV-9,EXPIRED,Asian\n")
    assert "1 of them have a decision" in run("audit", "import", tmp_path / "visits.csv")
    (tmp_path / "checkpoints").write_text(run("audit", "checkpoint"))
    run("audit", "backup", tmp_path / "backup.sqlite")
    run("audit", "restore", tmp_path / "backup.sqlite", at=other)
    assert "whole" in run("audit", "verify", "--checkpoint", tmp_path / "checkpoints", at=other)
    wanted = {"level": 1, "nurse_level": 2, "visit_outcome": "died", "group_race": "Asian"}
    assert exported().items() >= (wanted | {"encounter_id": "V-9"}).items()
    run("audit", "redact", "--encounter-id", "V-9", at=other)
    assert exported().items() >= (wanted | {"encounter_id": None, "redacted": True}).items()
    assert "redaction" in run("audit", "log", at=other)
