import pytest
from records import record

from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.audit.review.corrections import corrected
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
