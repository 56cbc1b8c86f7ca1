import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from filelock import FileLock
from records import KEY, PACK, record

from clinrules.audit.access.tokens import Tokens
from clinrules.audit.trail.database import Database, StorageError
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError


def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(ClinrulesError, match=r"has SQLite 3\.34\.1, .* needs 3\.35 or later"):
        Database(f"sqlite:///{tmp_path}/audit.sqlite")


def test_no_write_or_checkpoint_starts_while_another_process_has_its_turn(tmp_path):
    def own_connections():
        return Database(f"sqlite:///{tmp_path}/audit.sqlite")

    trail, tokens = Trail(own_connections(), KEY), Tokens(own_connections(), "test")
    acts = (
        own_connections().file.empty_log,
        lambda: tokens.issue("a", 9),
        lambda: trail.append([record()], PACK),
    )
    with ThreadPoolExecutor(3) as threads:
        with FileLock(tmp_path / "audit.sqlite.lock"):
            started = [threads.submit(act) for act in acts]
            assert not wait(started, timeout=0.3).done
            assert trail.latest(1) == [], "a read needs no turn"
        assert all(each.result() for each in started)
    with pytest.raises(StorageError, match="readonly"), trail.database.transaction() as connection:
        connection.exec_driver_sql("DELETE FROM tokens")
