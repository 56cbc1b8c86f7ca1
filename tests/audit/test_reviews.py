import pytest
from records import record

from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.audit.review.corrections import corrected
from clinrules.audit.trail.addenda import Addendum, Review
from clinrules.audit.trail.reviews import Reviews
from clinrules.engine import Evidence, Fact, load_pack

PACK = load_pack(BUILT_IN_RULES)


def read(value, start, end):
    return Fact(
        value=value, source="model", evidence=(Evidence(field="note", start=start, end=end),)
    )


@pytest.mark.parametrize(
    ("denied", "left"), [("syncope", {"rash"}), ("rash", {"syncope", "sounds_high_risk"})]
)
def test_a_no_takes_back_the_risk_that_was_heard_in_the_same_words(denied, left):
    facts = {
        "syncope": read(True, 0, 9),
        "rash": read(True, 9, 14),
        "sounds_high_risk": read(0.9, 4, 8),
    }
    assert corrected(record(stated=facts), {denied: False}, PACK).keys() == left | {denied}


def test_a_no_takes_back_a_broader_finding_unless_other_words_show_it():
    facts = {"altered_mental_status": read(True, 0, 8), "altered_mentation": read(True, 0, 8)}
    denial = {"altered_mental_status": False}
    assert corrected(record(stated=facts), denial, PACK).keys() == denial.keys()
    facts["altered_mentation"] = read(True, 20, 28)
    assert corrected(record(stated=facts), denial, PACK)["altered_mentation"].value is True


def test_one_resource_fewer_says_nothing_of_the_story():
    facts = {
        "needs_ecg": read(True, 0, 9),
        "bare_complaint": read(True, 0, 9),
        "sounds_high_risk": read(0.9, 0, 9),
    }
    assert corrected(record(stated=facts), {"needs_ecg": False}, PACK).keys() == facts.keys()


@pytest.mark.parametrize(
    ("said", "standing", "between", "sampled"),
    [
        pytest.param("a2 a4", 4, None, None, id="a person's latest is their own"),
        pytest.param("a2 b4", 2, "differ", None, id="the more urgent stands"),
        pytest.param("a2 b4 a4", 4, "same", None, id="one comes round"),
        pytest.param("a2 b4 c3s a2", 3, "settled", None, id="a repeat leaves a settlement"),
        pytest.param("a2 b4 c3s d1", 1, "differ", None, id="a new opinion reopens it"),
        pytest.param("a4r b2", 2, "differ", 4, id="a chosen review stays out of the rates"),
        pytest.param("a4r b2 b2s", 2, "settled", 4, id="and so does its settlement"),
        pytest.param("a4rb b2r", 2, "differ", 4, id="the blind reader counts"),
        pytest.param("a4rb b2rb c3s", 3, "settled", 3, id="blind readers are settled"),
    ],
)
def test_which_review_stands(said, standing, between, sampled):
    entries = [
        Addendum(
            Review(outcome=int(level), settles="s" in how, is_random="r" in how, blind="b" in how),
            actor,
        )
        for actor, level, *how in said.split()
    ]
    reviews = Reviews(entries, PACK)
    assert (reviews.standing.detail.outcome, reviews.between) == (standing, between)
    assert (reviews.sampled and reviews.sampled.detail.outcome) == sampled
