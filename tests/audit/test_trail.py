from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from records import KEY, PACK, execute, record, tamper

from clinrules.audit.trail import trail as trails
from clinrules.audit.trail.database import Database, StorageError
from clinrules.audit.trail.replay import Replayer
from clinrules.audit.trail.tables import FORMAT, metadata
from clinrules.audit.trail.trail import Trail, UnknownDecision
from clinrules.audit.trail.verification import verify
from clinrules.engine import ClinrulesError


@pytest.fixture
def trail(database_url):
    trail = Trail(Database(database_url), KEY)
    trail.append([record(heat) for heat in (10, 20, 30, 40)], PACK)
    yield trail
    trail.database.close()


def test_a_record_comes_back_whole_and_the_view_is_recorded(trail):
    written = record()
    trail.append([written], PACK)
    assert trail.view(written.id, "key:reader") == written
    *_, last = trail.rows()
    assert (last["kind"], last["subject"], last["actor"]) == ("view", written.id, "key:reader")
    assert (verify(trail).entries, verify(trail).fault) == (6, None)


def test_patient_text_lives_only_in_its_own_table(trail):
    for row in trail.rows():
        assert "Zebedee" in row["content"]
        sealed = str({**row, "content": ""})
        assert "Zebedee" not in sealed and "droop" not in sealed


@pytest.mark.parametrize("decision_id", ["nothing", "' OR 1=1 --", "\0"])
def test_an_unknown_id_is_refused(trail, decision_id):
    with pytest.raises(UnknownDecision):
        trail.view(decision_id, "key:reader")


SECOND = "(SELECT id FROM entries WHERE position = 2)"
SWAP = ";".join(
    f"UPDATE entries SET position = {b} WHERE position = {a}" for a, b in [(2, 9), (3, 2), (9, 3)]
)


@pytest.mark.parametrize(
    ("script", "start", "cause"),
    [
        (
            "UPDATE entries SET body = (SELECT body FROM entries WHERE position = 1)",
            "Entry 2",
            "altered",
        ),
        ("UPDATE entries SET body = 'x' WHERE position = 2", "Entry 2", "altered"),
        ("UPDATE entries SET actor = 'other' WHERE position = 3", "Entry 3", "altered"),
        (
            f"UPDATE patient_texts SET content = '{{}}' WHERE entry_id = {SECOND}",
            "Entry 2",
            "text was altered",
        ),
        (f"DELETE FROM patient_texts WHERE entry_id = {SECOND}", "Entry 2", "text was removed"),
        ("DELETE FROM entries WHERE position = 1", "Entry 2", "entry 1, before it, was removed"),
        ("DELETE FROM entries WHERE position = 3", "Entry 4", "entry 3, before it, was removed"),
        ("DELETE FROM entries WHERE position > 2", "Entry 3", "removed"),
        (
            "DELETE FROM entries WHERE position = 4; UPDATE chain_head SET position = 3",
            "The head",
            "from 4",
        ),
        (
            "UPDATE chain_head SET position = 0, seal = '', signature = ''",
            "The head",
            "does not belong",
        ),
        (SWAP, "Entry 2", "reordered"),
        ("UPDATE packs SET files = replace(files, '35', '45')", "Entry 1", "rule pack"),
    ],
)
def test_verify_names_the_first_fault(trail, script, start, cause):
    tamper(trail, script)
    fault = verify(trail).fault
    assert fault.startswith(start) and cause in fault


def test_an_altered_record_is_not_shown(trail):
    tamper(trail, "UPDATE entries SET actor = 'other'")
    with pytest.raises(StorageError, match="cannot be trusted"):
        trail.latest(1)


def test_another_key_neither_verifies_nor_appends(trail):
    stranger = Trail(trail.database, "s" * 32)
    assert "another key" in verify(stranger).fault
    with pytest.raises(StorageError, match="does not fit"):
        stranger.append([record()], PACK)


def test_a_lost_key_file_is_not_replaced(trail, tmp_path):
    with pytest.raises(ClinrulesError, match="Restore that file"):
        Trail(trail.database, tmp_path / "lost.key")


def test_a_failed_append_leaves_nothing_behind(trail):
    clashing = record()
    execute(trail, f"INSERT INTO patient_texts VALUES ('{clashing.id}', 0, '', '')")
    with pytest.raises(StorageError) as failure:
        trail.append([record(), clashing], PACK)
    assert "Zebedee" not in str(failure.value)
    assert (verify(trail).entries, verify(trail).fault) == (4, None)


def test_a_live_decision_passes_between_the_parts_of_a_long_append(trail, monkeypatch):
    live = record(id="live")
    monkeypatch.setattr(trails, "DECISIONS_IN_A_COMMIT", 2)
    monkeypatch.setattr(trails, "sleep", lambda _: trail.append([live], PACK))
    many = [record(id=name, encounter="e") for name in "abca"]
    stored = trail.append(many, PACK)
    assert [each.id for each in trail.latest(4)] == ["c", "live", "b", "a"]
    assert [each.follows and each.follows.decision for each in stored] == [None, "a", "b", None]


def test_writers_that_start_together_keep_one_chain(database_url, tmp_path):
    def write(_):
        trail = Trail(Database(database_url), tmp_path / "audit.key")
        for _ in range(8):
            trail.append([record()], PACK)
        return trail

    with ThreadPoolExecutor(5) as threads:
        trail, *_ = threads.map(write, range(5))
    assert (verify(trail).entries, verify(trail).fault) == (40, None)


def test_replay_uses_the_stored_pack_and_sees_a_wrong_verdict(trail):
    replayer = Replayer(trail)
    assert [replayer.differences(each) for each in trail.decisions()] == [[]] * 4
    wrong = record(40).model_copy(update={"verdict": record(20).verdict})
    assert "outcome was amber, is red" in replayer.differences(wrong)


def test_migrations_build_the_tables_that_the_code_uses(trail):
    with trail.database.transaction() as connection:
        # SQLAlchemy cannot describe the full-text index.
        options = {"include_name": lambda name, *_: not str(name).startswith("search")}
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == FORMAT


def test_a_database_from_a_newer_release_is_refused(trail, database_url):
    execute(trail, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer clinrules"):
        Database(database_url)


def test_no_quote_is_sealed_however_deep_it_was_set_aside(trail):
    nested = record()
    fact = quoting = nested.facts["wilting"].model_copy(update={"outranked": ()})
    for _ in range(3):
        fact = quoting.model_copy(update={"outranked": (fact,)})
    nested.facts["wilting"] = fact
    trail.append([nested], PACK)
    assert not any("droop" in row["body"] for row in trail.rows())
    assert trail.get(nested.id) == nested


def test_a_damaged_encounter_stops_no_decision_and_asks_for_review(trail):
    trail.append([record(id="first", encounter="e")], PACK)
    tamper(trail, "UPDATE entries SET actor = 'other' WHERE id = 'first'")
    again, other = trail.append([record(encounter="e"), record()], PACK)
    assert "cannot be trusted" in again.verdict.review_reasons[0]
    assert other.verdict.review_reasons == record().verdict.review_reasons
