from packs import claim, greenhouse

from clinrules.engine import Engine, settle

ENGINE = Engine(greenhouse())


def ruling(*claims):
    return settle(ENGINE, [claim("planted", True), claim("checked", True), *claims])


def test_given_outranks_text_when_the_outcome_is_the_same():
    result = ruling(claim("heat", 22, "text"), claim("heat", 20))
    heat = result.facts["heat"]
    assert (heat.value, heat.source, [each.value for each in heat.outranked]) == (20, "given", [22])
    assert not result.verdict.needs_review
    assert "Heat is reported as 20 °C and 22 °C; 20 °C was used." in result.verdict.warnings


def test_the_more_urgent_side_of_a_conflict_stands_and_asks_for_review():
    result = ruling(claim("wilting", False), claim("wilting", True, "model"))
    assert (result.verdict.outcome, result.verdict.needs_review) == ("amber", True)
    assert result.facts["wilting"].outranked[0].source == "given"


def test_a_conflict_asks_for_review_when_the_given_side_is_the_urgent_one():
    verdict = ruling(claim("heat", 50), claim("heat", 20, "text")).verdict
    assert (verdict.outcome, verdict.needs_review) == ("red", True)


def test_a_contested_finding_asks_for_review_when_it_would_be_a_reason():
    verdict = ruling(
        claim("heat", 50),
        claim("damp", 95),
        claim("wilting", False),
        claim("wilting", True, "model"),
    ).verdict
    assert (verdict.outcome, verdict.needs_review) == ("red", True)


def test_conflicts_that_are_urgent_only_together_are_found():
    verdict = ruling(
        claim("heat", 20), claim("heat", 30, "text"), claim("age", 9), claim("age", 1, "text")
    ).verdict
    assert (verdict.outcome, len(verdict.review_reasons)) == ("red", 2)


def test_the_urgent_reading_is_found_among_too_many_to_combine():
    heats = [claim("heat", value, "text") for value in range(10, 31)]
    ages = [claim("age", value, "text") for value in range(30, 0, -1)]
    assert ruling(*heats, *ages).verdict.outcome == "red"


def test_a_given_no_contests_a_finding_that_implies_yes():
    verdict = ruling(claim("wilting", False), claim("collapsed", True, "model")).verdict
    assert (verdict.outcome, verdict.needs_review) == ("amber", True)


def test_an_impossible_value_stays_unknown_and_asks_for_review():
    result = ruling(claim("damp", 980))
    assert "damp" not in result.facts
    assert result.verdict.outcome == "green"
    assert result.verdict.review_reasons == (
        "Damp of 980% was not used: it must be a number from 0 to 100 %.",
    )


def test_words_in_place_of_a_number_are_not_repeated():
    assert "private" not in ruling(claim("damp", "private")).verdict.model_dump_json()


def test_doubt_asks_for_review_only_where_it_would_change_the_outcome():
    doubt = claim("wilting", False, "model", doubtful=True)
    assert ruling(doubt).verdict.review_reasons == (
        "The text leaves wilting in doubt; with it the alarm would be amber.",
    )
    assert not ruling(doubt, claim("heat", 50)).verdict.needs_review


def test_an_implied_fact_is_shown_as_derived():
    wilting = ruling(claim("collapsed", True)).facts["wilting"]
    assert (wilting.value, wilting.source) == (True, "derived")


def test_an_estimate_sees_the_facts_that_stood_and_never_outranks_one():
    claims = [claim("collapsed", True), claim("damp", 50), claim("damp", 95, "text")]
    claims += [claim("heat", 20), claim("age", -1)]
    seen = []

    def estimate(facts, deciding):
        seen.append((facts, deciding))
        return [claim("heat", 30, "model"), claim("crop", "fig", "model")]

    facts = settle(ENGINE, claims, estimate).facts
    assert seen == [(settle(ENGINE, claims).facts, {"collapsed", "damp"})]
    assert (facts["crop"].value, facts["heat"].value) == ("fig", 20)
    assert [each.value for each in facts["heat"].outranked] == [30]
