"""What `audit verify` finds beside the chain, and where it can run."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC

import pytest
from records import FIXTURE_KEY, FORMATS, PACK, record
from typer.testing import CliRunner

from clinrules import Settings
from clinrules.api.commands.audit import app
from clinrules.api.decisions.storage import open_trail
from clinrules.api.tables.exporting import export_decisions
from clinrules.audit.access.accounts import Accounts
from clinrules.audit.access.api_keys import Keys, Role
from clinrules.audit.index import Index, Selection
from clinrules.audit.trail.addenda import Addendum, Review, Visit
from clinrules.audit.trail.checkpoints import _hashed
from clinrules.audit.trail.database import StorageError

PASSWORD = "four plain words together"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    trail = open_trail(Settings(home=(home := tmp_path_factory.mktemp("original"))))
    Keys(trail).add("ward", Role.INTEGRATOR)
    accounts = Accounts(trail)
    accounts.join(accounts.first_link(), "chief", PASSWORD)
    accounts.invite("sam", Role.REVIEWER, "test")
    trail.append([record(heat, id=f"heat-{heat}", encounter="e") for heat in (10, 40)], PACK)
    for said in (
        Addendum(Visit(ending="left", groups={"site": "B"}, caller="key:other"), "a", "e"),
        Addendum(Visit(ending="died", caller="key:gardener"), "a", "e"),
    ):
        trail.add(said)
        Index(trail).catch_up()
    trail.add(Addendum(Review(outcome="red"), "a", "heat-10"))  # Not indexed yet.
    trail.database.close()
    return home


@pytest.fixture
def home(original, tmp_path):
    return shutil.copytree(original, tmp_path / "moved")


def audit(home, *arguments):
    result = CliRunner().invoke(app, [*map(str, arguments), "--home", str(home)])
    assert isinstance(result.exception, SystemExit | None), result.exception
    return result.exit_code, result.output


def edit(home, script):
    with closing(sqlite3.connect(home / "audit.sqlite")) as database:
        database.executescript(script)


FIRST_LOST = "DELETE FROM listings WHERE id = 'heat-10'"
UNFINDABLE = (
    "INSERT INTO search(search, rowid, terms) SELECT 'delete', key, terms FROM listings LIMIT 1"
)


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("UPDATE api_keys SET role = 'admin'", "'ward' has the role 'admin'"),
        ("UPDATE accounts SET role = 'admin'", "'sam' has the role 'admin'"),
        ("UPDATE api_keys SET digest = 'mine'", "'ward' has a secret"),
        ("UPDATE accounts SET password_hash = 'mine' WHERE name = 'chief'", "'chief' has a secret"),
        ("UPDATE accounts SET password_hash = 'mine' WHERE name = 'sam'", "'sam' has a secret"),
        ("UPDATE api_keys SET generation = 2", "another holder"),
        ("INSERT INTO api_keys VALUES ('gardener', 'integrator', 'mine', 1)", "was added"),
        ("DELETE FROM accounts WHERE name = 'sam'", "'sam' is gone"),
        ("DELETE FROM block_keys", "text was altered"),
        (FIRST_LOST, "lacks the decision heat-10"),
        ("UPDATE listings SET terms = replace(terms, '=died', '=left')", "misdescribes"),
        ("INSERT INTO listings VALUES (1, 'heat-10', 'a=b')", "does not have"),
        (UNFINDABLE, "search index"),
        ("UPDATE tallies SET decisions = 7 WHERE facet = 'all'", "counts"),
        ("UPDATE index_head SET position = 99", "claims entries"),
    ],
)
def test_an_edit_beside_the_chain_is_found(home, script, said):
    edit(home, script)
    status, output = audit(home, "verify")
    assert status == 1 and said in output and "whole" not in output


def test_an_edited_role_is_not_made_good_by_a_new_password(home):
    edit(home, "UPDATE accounts SET role = 'admin'")
    accounts = Accounts(open_trail(Settings(home=home)))
    accounts.join(accounts.reset("sam", "test"), "", PASSWORD)
    assert "'sam' has the role" in audit(home, "verify")[1]
    accounts.remove("sam", "test")
    assert audit(home, "verify")[0] == 0


@pytest.mark.parametrize("script", [FIRST_LOST, UNFINDABLE])
def test_an_export_leaves_no_decision_out_and_reindexing_mends_it(home, script):
    index = Index(open_trail(Settings(home=home)))
    index.catch_up()
    edit(home, script)

    def export():
        return export_decisions(
            index, PACK, Selection(), home / "all.csv", "a", with_text=False, zone=UTC
        )

    with pytest.raises(StorageError, match="lacks 1 of"):
        export()
    assert audit(home, "reindex")[0] == audit(home, "verify")[0] == 0
    assert export() == 2


@pytest.mark.parametrize("version", ["today's", "0002"])
def test_it_runs_on_a_copy_that_it_cannot_write_to(home, monkeypatch, version):
    shutil.rmtree(home / "checkpoints")
    for lock in home.glob("*.lock"):
        lock.unlink()
    if version == "0002":
        shutil.copyfile(FORMATS / "0002.sqlite", home / "audit.sqlite")
        (home / "audit.key").write_text(FIXTURE_KEY)
    before = {path: path.read_bytes() for path in home.iterdir()}
    for path in (*before, home):
        path.chmod(0o500)
    if os.getuid() == 0:  # No mode binds root.
        monkeypatch.setattr(os, "access", lambda _, mode, **__: mode != os.W_OK)
    assert "is whole" in audit(home, "verify")[1]
    assert audit(home, "list")[0] == audit(home, "log")[0] == audit(home, "checkpoint")[0] == 0
    assert {path: path.read_bytes() for path in home.iterdir()} == before
    home.chmod(0o700)


@pytest.mark.parametrize("written_by", ["today's", "0002"])
def test_a_moved_folder_keeps_its_checkpoints(original, home, tmp_path, written_by):
    trail = open_trail(Settings(home=home))
    trail.append([record()], PACK)
    trail.database.close()
    if written_by == "0002":
        [checkpoint] = (home / "checkpoints").iterdir()
        checkpoint.rename(checkpoint.with_name(_hashed(trail.database.name)))
    home = home.rename(tmp_path / "moved-again")
    shutil.copyfile(original / "audit.sqlite", home / "audit.sqlite")
    status, output = audit(home, "verify")
    assert status == 1 and "put back" in output

    trial = shutil.copyfile(original / "audit.sqlite", home / "trial.sqlite")
    status, output = audit(home, "verify", "--database-url", f"sqlite:///{trial}")
    assert status == 0 and "at another address" in output
