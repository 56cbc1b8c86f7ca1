import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from records import FIXTURE_KEY, FORMATS, PACK, execute, record
from sqlalchemy import column, create_engine, insert, select, table

from clinrules.api.decisions.reports import render_report
from clinrules.audit.index import Index, Selection, rewriting
from clinrules.audit.index.checking import index_fault
from clinrules.audit.index.scrubbing import scrub, unscrubbed
from clinrules.audit.trail import text_keys
from clinrules.audit.trail.addenda import Addendum, Redaction, Review
from clinrules.audit.trail.database import Database
from clinrules.audit.trail.record import INPUT, now
from clinrules.audit.trail.redaction import past_retention, redact
from clinrules.audit.trail.replay import Replayer
from clinrules.audit.trail.storage_errors import InUse
from clinrules.audit.trail.tables import block_keys
from clinrules.audit.trail.trail import Trail
from clinrules.audit.trail.verification import verify
from clinrules.engine.deciding.verdict import unusable

SECRET = {"log": "Ms Quixotl says that leaves droop"}


@pytest.fixture
def trail(empty_trail):
    empty_trail.append([record(10, id="heat-10"), record(id="secret", request=SECRET)], PACK)
    Index(empty_trail).catch_up()
    return empty_trail


@pytest.fixture
def stored_bytes(request):
    def of(trail):
        if trail.database.is_sqlite:
            files = Path(trail.database.name).parent.glob("audit.sqlite*")
            # Closing the file here would drop this process's locks on it.
            return subprocess.check_output(["cat", *files])
        with trail.database.outside_transaction() as connection:
            connection.exec_driver_sql("CHECKPOINT")
            oid = connection.exec_driver_sql(
                "SELECT oid FROM pg_database WHERE datname = current_database()"
            ).scalar()
        files = Path(request.getfixturevalue("postgres").folder, f"data/base/{oid}").iterdir()
        return b"".join(file.read_bytes() for file in files)

    return of


def keys_of(trail):
    with trail.database.transaction() as connection:
        return connection.scalars(select(block_keys.c.block_key).order_by(block_keys.c.block)).all()


def test_redaction_leaves_neither_a_word_nor_its_key_and_a_whole_chain(
    trail, stored_bytes, monkeypatch
):
    monkeypatch.setattr(text_keys, "BLOCK", 1)  # Enough keys for several pages.
    monkeypatch.setattr(rewriting, "_STEP_ROWS", 100)
    other = record()
    trail.append([other.model_copy(update={"id": f"other-{n}"}) for n in range(420)], PACK)
    trail.add(Addendum(Review(outcome="red"), "a", "secret", "Phoned Xanthip"))
    (index := Index(trail)).catch_up()
    execute(trail, "ANALYZE")
    assert index.count(Selection(words="quixotl"), 9) == 1
    keys, before = keys_of(trail), stored_bytes(trail)
    assert b"quixotl" in before and all(key in before for key in keys[:3])

    assert (
        redact(trail, ["secret", *(f"other-{n}" for n in range(0, 420, 20))], "o", "request") == 22
    )
    scrub(trail)
    left, spent = stored_bytes(trail), set(keys) - set(keys_of(trail))
    assert b"uixotl" not in left and b"anthip" not in left and b"zebede" in left
    assert len(spent) == 23 and not any(key in left for key in spent)
    assert index.count(Selection(words="quixotl"), 9) == 0
    assert index.count(Selection(words="zebedee")) == 400
    assert (verify(trail).fault, verify(trail).redacted, index_fault(trail)) == (None, 23, None)
    assert trail.about(["secret"], Redaction)[0].actor == "o"
    assert "Zebedee" in trail.get("heat-10").request["log"], "its block has a new key"
    kept = trail.get("secret")
    assert kept.redacted and kept.verdict.outcome == "amber"
    assert Replayer(trail).differences(kept) == []
    assert "was removed" in render_report(kept, PACK)


def test_a_long_read_holds_up_the_scrubbing_and_no_decision(trail, stored_bytes):
    [key] = keys_of(trail)
    with trail.database.snapshot() as backup, ThreadPoolExecutor(1) as thread:
        backup.execute(select(block_keys)).all()
        redact(trail, ["secret"], "a", "request")
        scrubbing, waits = thread.submit(scrub, trail, patience=0.3), []
        while not scrubbing.done():
            start = time.monotonic()
            trail.append([record()], PACK)
            waits.append(time.monotonic() - start)
            time.sleep(0.05)
    assert isinstance(scrubbing.exception(), InUse) and max(waits) < 3
    assert trail.get("secret").redacted and unscrubbed(trail.database)
    scrub(trail)
    assert not unscrubbed(trail.database) and key not in stored_bytes(trail)


def test_an_old_transaction_that_holds_no_lock_is_waited_out_too(postgres):
    trail = Trail(Database(postgres.new_database_url()), FIXTURE_KEY)
    trail.append([record(id="secret")], PACK)
    with trail.database.snapshot() as elsewhere:
        elsewhere.exec_driver_sql("SELECT 1")
        redact(trail, ["secret"], "a", "request")
        with pytest.raises(InUse):
            scrub(trail, patience=0)
    trail.database.close()


def test_scrubbing_survives_an_interruption_and_keeps_what_is_indexed_meanwhile(trail, monkeypatch):
    tables = rewriting._InSqlite if trail.database.is_sqlite else rewriting._InPostgresql
    prepare, interruptions = tables.prepare, [KeyboardInterrupt]

    def prepare_while_busy(*arguments, **options):
        prepare(*arguments, **options)
        if interruptions:
            raise interruptions.pop()
        trail.append([record(id="new")], PACK)
        trail.add(Addendum(Review(outcome="red"), "a", "heat-10"))
        Index(trail).catch_up()

    monkeypatch.setattr(tables, "prepare", prepare_while_busy)
    redact(trail, ["secret"], "a", "request")
    with pytest.raises(KeyboardInterrupt):
        scrub(trail)
    scrub(trail)
    assert Index(trail).count(Selection(words="zebedee")) == 2
    assert (unscrubbed(trail.database), index_fault(trail)) == (None, None)


def test_a_remark_on_the_input_goes_with_the_text(tmp_path):
    trail = Trail(Database(f"sqlite:///{tmp_path}/audit.sqlite"), FIXTURE_KEY)
    sent = record()
    remarks = unusable(INPUT, "reading", 'The column "Ms Quixotl" was not used.')
    sent = sent.model_copy(update={"verdict": sent.verdict.adding(*remarks)})
    trail.append([sent], PACK)
    assert trail.get(sent.id) == sent
    redact(trail, [sent.id], "a", "request")
    assert "Quixotl" not in str(list(trail.rows())) + trail.get(sent.id).model_dump_json()
    assert "was removed" in trail.get(sent.id).verdict.review_reasons[-1]


def put_format_0002_at(url):
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    fixture = sqlite3.connect(f"{(FORMATS / '0002.sqlite').as_uri()}?immutable=1", uri=True)
    with engine.begin() as connection, closing(fixture):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "clinrules.migrations:.")
        command.upgrade(config, "0002")
        connection.exec_driver_sql("DELETE FROM chain_head")
        for name in ("packs", "entries", "patient_texts", "chain_head"):
            rows = fixture.execute(f"SELECT * FROM {name}")
            target = table(name, *(column(each[0]) for each in rows.description))
            connection.execute(insert(target).values(rows.fetchall()))
        connection.exec_driver_sql("INSERT INTO listings VALUES (1, 'a', 'stair sweati')")
        connection.exec_driver_sql("ANALYZE")
    engine.dispose()


def test_a_trail_of_format_0002_migrates_in_place_and_is_redacted(database_url, stored_bytes):
    put_format_0002_at(database_url)
    trail = Trail(Database(database_url), FIXTURE_KEY)
    first, second, *_ = trail.decisions()
    assert verify(trail).fault is None and "on the stairs" in first.request["note"]
    redact(trail, [first.id], "a", "request")
    scrub(trail)
    left = stored_bytes(trail)
    assert b"tightness on the stairs" not in left and b"stair sweati" not in left
    assert (verify(trail).fault, index_fault(trail), trail.get(second.id)) == (None, None, second)
    trail.database.close()


def test_an_earlier_redaction_does_not_excuse_a_later_removal(trail):
    redact(trail, ["heat-10"], "a", "request")
    [review] = trail.add(Addendum(Review(outcome="red"), "a", "heat-10", "A later comment"))
    execute(trail, f"DELETE FROM patient_texts WHERE entry_id = '{review.id}'")
    assert "text was removed" in verify(trail).fault


def test_retention_takes_old_text_and_comments_that_came_later(trail):
    trail.append([record(id="old", recorded_at=now() - timedelta(days=31))], PACK)
    trail.add(Addendum(Review(outcome="red"), "a", "old", "A comment"))
    assert list(past_retention(trail, 32)) == []
    assert redact(trail, past_retention(trail, 30), "a", "retention") == 1
    assert list(past_retention(trail, 30)) == []
    trail.add(Addendum(Review(outcome="red"), "a", "old", "A later comment"))
    assert list(past_retention(trail, 30)) == ["old"]
