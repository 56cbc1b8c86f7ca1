import pytest
from packs import greenhouse, rule

from clinrules.engine import ClinrulesError, PackError
from clinrules.engine.proofs import never_true, prove, safety_faults

PACK = greenhouse()
STAKED = greenhouse(
    "facts: {staked: {label: Staked}}\nrules:\n"
    + rule("loose", "{all: [planted, not staked, heat < 5, heat > 0]}", "{alarm: amber}")
)


def files(promise):
    return {"safety/a.yaml": f"properties:\n  - {{id: p, says: It is so, {promise}}}\n"}


@pytest.mark.parametrize(
    ("promise", "status"),
    [
        ("whenever: heat > 35, always: {alarm: red}", "proved"),
        ("whenever: heat >= 35, always: {alarm: red}", "refuted"),
        ("whenever: planted, always: {alarm: [red, amber, green]}", "proved"),
        ("always: {alarm: [red, amber, green]}", "refuted"),
        ("unless: planted, always: {alarm: [red, amber, none]}", "proved"),
        (
            "whenever: heat <= 28, unless: damp > 90, always: {alarm: [amber, green, none]}",
            "proved",
        ),
        (
            "whenever: {all: [planted, not trouble]}, exactly_one_fires: [planted, trouble]",
            "proved",
        ),
        ("whenever: planted, exactly_one_fires: [planted, trouble]", "refuted"),
        ("unless: planted, exactly_one_fires: [planted, trouble]", "refuted"),
        ("never_less_urgent: {adding: [trouble, planted], further: [heat >= 0]}", "proved"),
        ("never_less_urgent: {further: [heat <= 30]}", "refuted"),
        ("never_less_urgent: {further: [age <= 500]}", "proved"),
        ("never_less_urgent: {further: [age >= 0]}", "refuted"),
        ("whenever: heat > 70, always: {alarm: green}", "never applies"),
        ("never_less_urgent: {further: [damp > 100]}", "never applies"),
    ],
)
def test_a_property_holds_only_when_it_is_proved(promise, status):
    [proof] = prove(PACK, files(promise))
    assert proof.status == status
    assert proof.holds == (proof.fault is None) == (status == "proved")


def test_an_unknown_value_is_a_case_too():
    promise = "whenever: wilting, unless: damp <= 90, always: {alarm: red}"
    assert prove(PACK, files(promise))[0].example.values.keys() < {"wilting", "collapsed"}


def test_a_counter_example_has_only_the_facts_that_matter():
    [proof] = prove(STAKED, files("never_less_urgent: {adding: [wilting, staked]}"))
    assert (proof.fault.file, proof.fault.line) == ("safety/a.yaml", 2)
    assert proof.fault.hint == (
        "A case with planted and heat 1 °C gets alarm amber (by loose), "
        "but with staked it gets alarm green (by planted)."
    )


def test_running_out_of_time_is_never_a_pass():
    [proof] = prove(PACK, files("whenever: heat > 35, always: {alarm: red}"), seconds=0)
    assert (proof.status, proof.holds) == ("timed out", False)
    with pytest.raises(ClinrulesError, match="ran out of time"):
        never_true(PACK, seconds=0)


def test_the_deadline_stops_a_search_that_is_under_way():
    # Fourteen plants cannot have one of thirteen pots each, but no solver sees that quickly.
    plants, pots = range(14), range(13)
    names = ", ".join(f"p{a}_{b}: {{label: P}}" for a in plants for b in pots)
    potted = [f"{{any: [{', '.join(f'p{a}_{b}' for b in pots)}]}}" for a in plants]
    apart = [
        f"{{any: [not p{a}_{b}, not p{c}_{b}]}}" for b in pots for a in plants for c in range(a)
    ]
    when = f"{{all: [{', '.join(potted + apart)}]}}"
    pack = greenhouse(f"facts: {{{names}}}\nderived: {{crowded: {{label: C, when: {when}}}}}")
    [proof] = prove(pack, files("whenever: crowded, always: {alarm: red}"), seconds=1)
    assert proof.status == "timed out"
    with pytest.raises(ClinrulesError, match="ran out of time"):
        never_true(pack, seconds=1)


@pytest.mark.parametrize(
    ("promise", "cause"),
    [
        ("whenever: wilted, always: {alarm: red}", 'Did you mean "wilting"'),
        ("always: {alarm: blue}", 'no alarm "blue"'),
        ("always: {level: red}", '"level" is not "alarm"'),
        ("whenever: planted", "give one of"),
        ("always: {alarm: red}, exactly_one_fires: [hot]", "give one of"),
        ("exactly_one_fires: [hott]", '"hott" is not a rule'),
        ("never_less_urgent: {}", "list findings"),
        ("never_less_urgent: {adding: [heat]}", '"heat" is not a yes/no fact'),
        ("never_less_urgent: {further: [heat == 3]}", "which way is out"),
        ("never_less_urgent: {further: [wilting]}", "which way is out"),
        ("never_less_urgent: {further: [heat > limits.cold]}", "limits.cold"),
    ],
)
def test_a_misworded_property_is_a_fault(promise, cause):
    assert any(cause in str(fault) for fault in safety_faults(PACK, files(promise)))
    with pytest.raises(PackError):
        prove(PACK, files(promise))


def test_a_site_cannot_replace_a_property_by_reusing_its_id():
    [text] = files("always: {alarm: red}").values()
    [fault] = safety_faults(PACK, {"(built-in)/safety/a.yaml": text, "safety/a.yaml": text})
    assert (fault.file, fault.code) == ("safety/a.yaml", "duplicate")


@pytest.mark.parametrize(
    ("when", "paths"),
    [
        pytest.param("{all: [heat > 30, heat < 30.001]}", [], id="a narrow window"),
        pytest.param("{all: [heat > 30, heat <= 30]}", [()], id="a contradiction"),
        pytest.param("{any: [planted, heat > 70]}", [("any", 1)], id="outside the range"),
        pytest.param("{all: [planted, heat > 70]}", [("all", 1)], id="only the cause"),
        pytest.param("{all: [collapsed, not trouble]}", [()], id="against what it implies"),
        pytest.param("{all: [heat is not stated, heat > 3]}", [()], id="unknown is not true"),
        pytest.param("{all: [age is not stated, age > 3]}", [], id="but an assumption is"),
        pytest.param("{all: [heat > limits.heat, heat <= 28]}", [()], id="in no row"),
    ],
)
def test_a_condition_that_can_never_hold_is_found(when, paths):
    pack = greenhouse("rules:\n" + rule("new", when, "{warn: true}"))
    assert never_true(pack) == [("rule new", path) for path in paths]


def test_a_dead_derived_fact_is_named_once():
    derived = "derived: {frozen: {label: Frozen, when: heat < -20}}\nrules:\n"
    pack = greenhouse(derived + rule("new", "{all: [planted, frozen]}", "{warn: true}"))
    assert never_true(pack) == [("frozen", ())]
