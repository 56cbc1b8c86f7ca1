"""The solver must read a pack exactly as the engine does: no case too many, and none too few."""

import json
from random import Random

import pytest
from reference import NUMBERS, Reference, as_files, random_pack, random_values

from clinrules.engine import Engine, FactSpec, parse_pack
from clinrules.engine.pack.conditions import Truth
from clinrules.engine.proofs import prove
from clinrules.engine.proofs.formulas import OpenCase
from clinrules.engine.proofs.representatives import representatives
from clinrules.engine.proofs.solver import Solver

OUTCOMES = ["red", "amber", "green", None]


def random_case(seed, size):
    random = Random(seed)
    source = random_pack(random, size)
    files = as_files(source)
    if seed % 2:  # The walk must also stop rightly at a final outcome that is not the first.
        files["pack.yaml"] = files["pack.yaml"].replace("Look soon", "Look soon, final: true")
    pack = parse_pack(files)
    return random, source, Engine(pack), OpenCase(pack, Solver(30))


@pytest.mark.parametrize(("seed", "size"), [*enumerate([3, 4, 6, 9, 15] * 4), (99, 60)])
def test_every_case_of_the_engine_is_one_that_the_solver_allows(seed, size):
    random, source, engine, case = random_case(seed, size)
    solver = case.solver
    for _ in range(6):
        values = random_values(random, source)
        truth = engine.trace(values).truth
        same = [
            case.holds(each) if truth(each) is Truth.TRUE else solver.negate(case.holds(each))
            for each in case.pack.trace_positions
        ]
        assert solver.example(*same, case.outcome_is(engine.outcome(values)))


@pytest.mark.parametrize(("seed", "size"), list(enumerate([3, 4, 6, 9, 15] * 4)))
def test_every_case_of_the_solver_runs_the_same_in_the_engine(seed, size):
    random, _, engine, case = random_case(seed, size)
    conditions = list(case.pack.trace_positions)
    wishes = [[case.outcome_is(outcome)] for outcome in OUTCOMES]
    wishes += [[case.holds(each) for each in random.sample(conditions, 2)] for _ in range(6)]
    models = [model for wish in wishes if (model := case.solver.example(*wish))]
    assert models
    for model in models:
        values = case.values_in(model)
        truth = engine.trace(values).truth
        assert [model(case.holds(each)) for each in conditions] == [
            truth(each) is Truth.TRUE for each in conditions
        ]
        assert [each for each in OUTCOMES if model(case.outcome_is(each))] == [
            engine.outcome(values)
        ]


def test_asking_of_all_conditions_at_once_gives_the_answers_one_by_one():
    answers = []
    for seed in range(6):
        *_, case = random_case(seed, 9)
        formulas = [case.holds(each) for each in case.pack.trace_positions]
        alone = [case.solver.example(each) is None for each in formulas]
        assert case.solver.impossible(formulas) == alone
        answers += alone
    assert set(answers) == {True, False}


def test_a_change_is_proved_safe_only_if_a_plain_evaluator_finds_it_so():
    statuses = set()
    for seed in range(25):
        random = Random(seed)
        source = random_pack(random, 4)
        changes = [{"adding": ["f0"]}, {"further": ["n0 >= 0"]}, {"further": ["n1 < 7"]}]
        properties = [
            {"id": f"p{n}", "says": "So", "never_less_urgent": each}
            for n, each in enumerate(changes)
        ]
        files = {"safety.yaml": json.dumps({"properties": properties})}
        adding, raising, lowering = prove(parse_pack(as_files(source)), files)

        def lowers(values, change, source=source):
            before, after = (
                Reference(source, each).outcome() for each in (values, values | change)
            )
            return OUTCOMES.index(after) > OUTCOMES.index(before)

        for _ in range(60):
            values = random_values(random, source)
            low, high = sorted(random.sample(NUMBERS, 2))
            if adding.holds:
                assert not lowers(values, {"f0": True})
            if raising.holds and low >= 0:
                assert not lowers(values | {"n0": low}, {"n0": high})
            if lowering.holds and high < 7:
                assert not lowers(values | {"n1": high}, {"n1": low})
        for proof in (adding, raising, lowering):
            statuses.add(proof.status)
            assert proof.holds or lowers(*proof.example)
        if example := raising.example:
            assert 0 <= example.values["n0"] < example.change["n0"]
        if example := lowering.example:
            assert 7 > example.values["n1"] > example.change["n1"]
    assert statuses == {"proved", "refuted"}


@pytest.mark.parametrize(
    ("limits", "expected"),
    [
        pytest.param([90, 90.5], [0, 89, 90, 90.1, 90.5, 91, 100], id="round numbers"),
        pytest.param([-5, 0, 100, 120], [0, 99, 100], id="limits outside the range"),
        pytest.param([1, 1 + 2**-52], [0, 0.9, 1, 1 + 2**-52, 2, 100], id="no number between"),
        pytest.param([1, 1 + 2**-51], [0, 0.9, 1, 1 + 2**-52, 1 + 2**-51, 2, 100], id="just one"),
    ],
)
def test_representatives_stand_at_and_between_the_limits(limits, expected):
    assert (
        representatives(FactSpec(label="Damp", type="number", range=(0, 100)), limits) == expected
    )
