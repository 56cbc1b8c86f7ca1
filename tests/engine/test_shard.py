import pytest

from clinrules.engine.matching.circuit import Test as Check
from clinrules.engine.matching.shard import MAX_RULES, Shard


def test_a_full_shard_can_fire_every_rule_at_once():
    shard = Shard([[Check(4 * n + k, "gte", 1) for k in range(4)] for n in range(MAX_RULES)])
    assert sorted(shard.fired([2] * 4 * MAX_RULES)) == list(range(MAX_RULES))


@pytest.mark.parametrize("limit", [1e-05, 1e16, -0.1, 38.0])
def test_numbers_keep_their_last_digit(limit):
    shard = Shard([[Check(0, "gt", limit)], [Check(0, "gte", limit)]])
    assert shard.fired([limit]) == [1]
    assert sorted(shard.fired([limit + abs(limit) * 1e-15])) == [0, 1]


def test_a_shard_answers_rightly_after_a_failure():
    shard = Shard([[Check(0, "gt", 1.0)]])
    with pytest.raises(Exception, match=r"20\d"):
        shard.fired([float("inf")])
    assert shard.fired([2.0]) == [0]
    assert shard.fired([0.0]) == []
