"""Retries, reassessments and activations, which every interface gets from the service."""

import pytest
from packs import greenhouse
from records import execute

from clinrules import Settings, Triager
from clinrules.api.decisions.intake import Intake
from clinrules.api.decisions.triager import KeyReused, Submission
from clinrules.audit.trail.activation import activate
from clinrules.audit.trail.addenda import Activation, Addendum, Override
from clinrules.audit.trail.database import StorageError
from clinrules.audit.trail.record import Origin
from clinrules.audit.trail.verification import verify
from clinrules.engine import parse_pack

CALM = {"age_years": 30, "encounter_id": 7, "facts": {"sore_throat": True, "vitals_normal": True}}


@pytest.fixture
def own(tmp_path, database_url):
    triager = Triager(Settings(home=tmp_path, database_url=database_url))
    yield triager
    triager.trail.database.close()


def test_a_key_gives_one_decision_to_one_actor(own):
    sent = [(CALM, "a", "k"), (CALM, "a", "k"), (CALM, "b", "k"), (CALM | {"pain": 9}, "a", "k")]
    first, retry, other, misused = own.record([Submission(*each) for each in sent])
    assert first == retry == own.record_one(CALM, "a", "k") != other
    assert isinstance(misused, KeyReused)
    assert verify(own.trail).entries == 2


def test_a_level_is_never_lowered_silently_until_a_clinician_says_so(own):
    urgent = own.triage(CALM | {"spo2": 85})
    for later in own.triage_many([CALM, CALM | {"encounter_id": " 7"}]):
        assert later.level > 2 == later.follows.standing == later.most_urgent_possible
        assert "stood at level 2" in later.review_reasons[0]
    assert own.trail.get(later.follows.decision).follows.changes[0].model_dump() == {
        "fact": "spo2",
        "was": 85,
        "now": None,
    }
    own.trail.add(Addendum(Override(outcome=5), "nurse", urgent.id))  # Late, and of an older one.
    later = own.triage(CALM)
    assert later.follows.standing == 2
    own.trail.add(Addendum(Override(outcome=later.level), "nurse", later.id))
    assert not own.triage(CALM).needs_review
    own.trail.add(Addendum(Override(outcome=1), "nurse", urgent.id))
    assert own.triage(CALM).follows.standing == 1


def test_a_running_triager_follows_an_activation_but_not_one_that_is_unfit(own):
    def put_in_force(pack):
        detail = Activation(pack=pack.digest, replaces=None, reason="A test")
        activate(own.trail, detail, "user:author", pack)

    before = own.assessor.pack
    edited = parse_pack({**before.files, "comment.yaml": "# Another version.\n"})
    put_in_force(edited)
    execute(own.trail, "ALTER TABLE packs RENAME TO away")
    with pytest.raises(StorageError):
        own.current()
    execute(own.trail, "ALTER TABLE away RENAME TO packs")
    assert own.triage(CALM).versions.rules == edited.digest
    put_in_force(greenhouse("facts: {moss: {label: Moss, reader: lichen}}"))
    assert own.triage(CALM).versions.rules == edited.digest


def test_a_message_is_known_again_though_it_is_now_read_otherwise(triager):
    def send(message, encounter_id):
        intake = Intake(Origin("hl7v2", message), CALM | {"encounter_id": encounter_id})
        return triager.record([Submission(intake, "a", "resent")])[0]

    assert send("MSH|1", "1001") == send("MSH|1", "north|1001")
    assert isinstance(send("MSH|2", "1001"), KeyReused)
