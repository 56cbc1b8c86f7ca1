"""Guards, checkpoints, backup and older formats."""

import threading

import pytest
from packs import claim
from records import ENGINE, FIXTURE_KEY, FORMATS, KEY, PACK, execute, record, tamper

from clinrules.api.decisions.recording import record_of
from clinrules.api.decisions.reports import render_report
from clinrules.audit.access.api_keys import Keys
from clinrules.audit.access.checking import access_faults
from clinrules.audit.index import Index, Selection
from clinrules.audit.index.checking import index_fault
from clinrules.audit.trail.backup import back_up, restore
from clinrules.audit.trail.chain import read_head
from clinrules.audit.trail.database import Database, StorageError
from clinrules.audit.trail.format_0002 import upgraded
from clinrules.audit.trail.record import now
from clinrules.audit.trail.replay import Replayer
from clinrules.audit.trail.rows import addendum_from
from clinrules.audit.trail.tables import FORMAT
from clinrules.audit.trail.trail import IS_DECISION, Trail
from clinrules.audit.trail.verification import admit_loss, verify
from clinrules.engine import ClinrulesError, Verdict


@pytest.fixture
def trail(empty_trail):
    empty_trail.append([record(heat, id=f"heat-{heat}") for heat in (10, 20, 30, 40)], PACK)
    return empty_trail


def test_the_database_refuses_to_change_an_entry(trail):
    replace = "INSERT OR REPLACE INTO entries SELECT * FROM entries"
    for statement in (
        "UPDATE entries SET actor = 'other'",
        "DELETE FROM entries WHERE position = 4",
        "DELETE FROM entries",
        "UPDATE packs SET files = '{}'",
        "DELETE FROM packs",
        replace if trail.database.is_sqlite else "TRUNCATE entries",
    ):
        with pytest.raises(StorageError, match="append-only"):
            execute(trail, statement)
    assert (verify(trail).entries, verify(trail).fault) == (4, None)


def test_a_checkpoint_shows_a_trail_put_back_even_after_it_has_grown_again(trail, tmp_path):
    position, seal, signature = read_head(trail.database)
    trail.append([record()], PACK)
    (carried := tmp_path / "carried").write_text(f"{read_head(trail.database)}\n")
    tamper(
        trail,
        "DELETE FROM entries WHERE position > 4; UPDATE chain_head SET "
        f"position = {position}, seal = '{seal}', signature = '{signature}'",
    )
    elsewhere = Trail(trail.database, KEY)
    assert verify(elsewhere).fault is None
    assert "entry 5" in verify(elsewhere, [carried]).fault
    assert "entry 5" in verify(trail).fault
    trail.append([record(), record()], PACK)
    assert "entry 5" in verify(trail).fault
    assert admit_loss(trail, [], "user:admin", "Restored after a disk failure") == 1
    assert verify(trail, [carried]).fault is None


@pytest.mark.parametrize("content", ["", "hello", "4 abc def"])
def test_a_file_that_is_no_checkpoint_never_passes(trail, tmp_path, content):
    (tmp_path / "file").write_text(content)
    with pytest.raises(ClinrulesError, match="no checkpoint"):
        verify(trail, [tmp_path / "file"])


def test_a_backup_taken_under_load_restores_and_verifies(trail, tmp_path):
    stop = threading.Event()

    def keep_writing():
        while not stop.is_set():
            trail.append([record()], PACK)

    (writer := threading.Thread(target=keep_writing)).start()
    try:
        count = back_up(trail.database, tmp_path / "backup.sqlite")
    finally:
        stop.set()
        writer.join()
    assert (tmp_path / "backup.sqlite").stat().st_mode & 0o077 == 0
    restored = Trail(Database(f"sqlite:///{tmp_path}/restored.sqlite"), KEY)
    restore(tmp_path / "backup.sqlite", restored.database)
    assert (verify(restored).entries, verify(restored).fault) == (count, None)
    assert restored.get("heat-40") == trail.get("heat-40")
    with pytest.raises(ClinrulesError, match="not empty"):
        restore(tmp_path / "backup.sqlite", trail.database)
    assert verify(trail).fault is None


def test_a_deleted_database_file_is_an_error_and_not_a_silent_loss(tmp_path):
    trail = Trail(Database(f"sqlite:///{tmp_path}/audit.sqlite"), KEY)
    (tmp_path / "audit.sqlite").unlink()
    with pytest.raises(StorageError):
        trail.append([record()], PACK)


@pytest.mark.parametrize("version", [f"{each:04}" for each in range(2, int(FORMAT) + 1)])
def test_every_format_opens_whole(version, database_url):
    trail = Trail(Database(database_url), FIXTURE_KEY)
    restore(FORMATS / f"{version}.sqlite", trail.database)
    assert verify(trail).fault is None
    records = list(trail.decisions())
    assert [each.verdict.outcome for each in records[:3]] == [2, 4, None]
    assert records[0].reference == 3
    assert records[0].facts["heart_rate"].evidence[0].text == "HR 104"
    replayer = Replayer(trail)
    for each in records:
        assert replayer.differences(each) == []
        assert each.id in render_report(each, trail.pack(each.versions.rules))
    assert [holder.name for holder in Keys(trail).holders()] == ["ward"]
    for row in trail.rows(~IS_DECISION):
        assert addendum_from(row).actor
    index = Index(trail)
    index.catch_up()
    assert index.count(Selection(words="stairs", tags={"nurse": ["3"]}), 9) == 1
    assert (list(access_faults(trail)), index_fault(trail)) == ([], None)


def test_a_decision_of_format_0002_gains_its_structure(tmp_path):
    trail = Trail(Database(f"sqlite:///{tmp_path}/audit.sqlite"), FIXTURE_KEY)
    restore(FORMATS / "0002.sqlite", trail.database)
    coronary, thin, unread, *_ = trail.decisions()
    assert (coronary.pack, coronary.is_triage, coronary.origin) == ("esi_v5", True, None)
    assert trail.pack(coronary.versions.rules).header.coding.name == "ESI"
    assert [(each.kind, each.code) for each in thin.verdict.concerns] == [
        ("incomplete", "missing-fact")
    ]
    assert unread.verdict.concerns[0].code == "no-outcome"


def test_format_0002_is_split_into_stated_and_implied_facts_and_its_origin():
    new = record_of(
        ENGINE,
        [claim("collapsed", True), claim("heat", 99)],
        {},
        actor="a",
        occurred_at=now(),
        request={},
    )
    verdict = new.verdict.model_dump(exclude={"concerns", "remarks"})
    verdict |= {"review_reasons": new.verdict.review_reasons, "warnings": new.verdict.warnings}
    facts = {name: fact.model_dump() for name, fact in new.facts.items()}
    origin = {"format": "table", "sent": {"Heat": "99"}}
    body, text = upgraded({"facts": facts, "verdict": verdict}, {"imported": origin}, PACK)
    assert (list(body["stated"]), body["implied"]) == (["collapsed"], {"wilting": "collapsed"})
    assert text == {"request": {}, "origin": origin}
    assert Verdict(**body["verdict"]).concerns[0] == new.verdict.concerns[0]
