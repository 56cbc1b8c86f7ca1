"""Who a name stands for, once it has been taken away and given again."""

from datetime import timedelta

import pytest
from records import KEY, record

from clinrules.audit.access import api_keys
from clinrules.audit.access.accounts import Accounts
from clinrules.audit.access.api_keys import Keys, Role
from clinrules.audit.access.checking import access_faults
from clinrules.audit.trail.database import Database
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError


@pytest.fixture
def trail(tmp_path):
    return Trail(Database(f"sqlite:///{tmp_path}/audit.sqlite"), KEY)


def test_an_account_under_a_removed_name_is_someone_else(empty_trail):
    accounts, holders = Accounts(empty_trail), []
    for name in ("sam", "Sam", "sam"):
        accounts.invite(name, Role.INTEGRATOR, "test")
        accounts.reset("sam", "test")
        holders += accounts.people()
        accounts.remove("sam", "test")
    assert [each.actor for each in holders] == ["account:sam", "account:Sam#2", "account:sam#3"]
    assert [each.may_reach(record(actor="account:sam")) for each in holders] == [True, False, False]
    assert list(access_faults(empty_trail)) == []


@pytest.mark.parametrize(
    ("role", "is_late", "same_caller", "actor"),
    [
        pytest.param("integrator", False, None, "key:ward", id="replaced at once"),
        pytest.param("integrator", False, False, "key:ward#2", id="for someone else"),
        pytest.param("integrator", True, True, "key:ward", id="replaced later"),
        pytest.param("integrator", True, None, None, id="later, it must be said"),
        pytest.param("reviewer", False, None, None, id="with another role too"),
    ],
)
def test_a_key_under_a_revoked_name(trail, monkeypatch, role, is_late, same_caller, actor):
    keys = Keys(trail)
    old = keys.add("ward", Role.INTEGRATOR)
    keys.revoke("ward")
    if is_late:
        monkeypatch.setattr(api_keys, "REPLACED_WITHIN", timedelta(0))
    if actor:
        assert keys.holder(keys.add("ward", Role(role), same_caller=same_caller)).actor == actor
    else:
        with pytest.raises(ClinrulesError, match="--new-caller"):
            keys.add("ward", Role(role))
    assert keys.holder(old) is None and list(access_faults(trail)) == []
