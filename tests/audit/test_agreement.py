import pytest

from clinrules.audit.review.agreement import Estimate, confusion, level_measures

LEVELS = [1, 2, 3, 4, 5]


def test_no_level_is_wrong_under_triaged_and_a_missed_high_risk():
    pairs = [(1, 2), (2, None), (2, 2), (3, 1), (4, 5)]
    counts = {
        name: (each.count, each.total)
        for name, each in level_measures(pairs, LEVELS, [1, 2]).items()
    }
    assert counts == {
        "exact": (1, 5),
        "within_one": (3, 5),
        "under_triage": (3, 5),
        "over_triage": (1, 5),
        "high_risk_recall": (2, 3),
        "no_level": (1, 5),
        "quadratic_kappa": (None, 4),
    }
    assert confusion(pairs, LEVELS)[1] == [0, 1, 0, 0, 0, 1]


def test_kappa_weighs_over_all_five_levels():
    # Observed disagreement is 16; by chance it is (2 * 1 + 2 * 3) * 16 / 4 = 32.
    kappa = level_measures([(1, 1), (1, 5), (5, 5), (5, 5)], LEVELS, [1, 2])["quadratic_kappa"]
    assert kappa.value == pytest.approx(0.5)
    assert kappa.low < 0.5 < kappa.high


def test_a_share_has_a_wilson_interval():
    assert str(Estimate.share([True] * 8 + [False] * 2)) == "80.0% (49.0% to 94.3%), 8/10"


def test_kappa_is_not_measured_on_one_level():
    assert level_measures([(3, 3)] * 3, LEVELS, [1, 2])["quadratic_kappa"].value is None


def test_a_stratified_sample_is_reweighted():
    # Level 1 is a tenth of all cases and half of the sample, and only it is ever wrong.
    pairs = {(2, 1): 10, (4, 4): 10}
    exact = level_measures(pairs, LEVELS, [1, 2], weights={1: 1, 4: 9})["exact"]
    assert (exact.value, exact.count, exact.total) == (pytest.approx(0.9), 10, 20)
    plain = Estimate.of(18, 20)
    assert exact.high - exact.low > plain.high - plain.low
