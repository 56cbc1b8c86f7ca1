"""A hospital's study, from tables of facts alone, so that each level is known beforehand."""

import json
from datetime import date

import pytest
from command import clinrules

from clinrules import ClinrulesError, Settings, Triager
from clinrules.api.evaluation.study import Study
from clinrules.api.evaluation.study_views import not_measured, study_page
from clinrules.api.evaluation.visits import Visits
from clinrules.api.tables.batch import Batch, Options
from clinrules.api.tables.opening import Reading
from clinrules.api.tables.visit_import import import_visits
from clinrules.api.tables.visit_table import VisitTable
from clinrules.audit.index import Index
from clinrules.audit.index.periods import Period
from clinrules.audit.review.agreement import Difference
from clinrules.audit.review.dashboard import Dashboard

# The rules give 2, 2, 4, 4 and no level.
TRIAGE = """\
stay_id,age,stroke_symptoms,sprain,acuity
1,70,yes,,2
2,70,yes,,3
3,30,,yes,4
4,30,,yes,3
5,30,,,5
"""
STAYS = """\
Stays, March

Stay ID;Disposition;Resources;Language
5;HOME;0;ES
4;ADMITTED;3;en
3;HOME;1;en
2;HOME;2;es
1;ICU;4;en
"""


@pytest.fixture
def study(triager, tables):
    def run(*texts, maps=()):
        assessor = triager.assessor
        return Study(assessor, Visits(tables(*texts), Reading(maps), assessor.pack))

    return run


def counts(comparison):
    return {
        name: (each.ours.count, each.nurse and each.nurse.count, each.ours.total)
        for name, each in comparison.measures.items()
    }


def test_joined_tables_give_every_measure_beside_the_nurses(study):
    found = study(TRIAGE, STAYS)
    assert counts(found.whole) == {
        "mistriaged": (3, 0, 5),
        "under_triaged": (2, 0, 5),
        "over_triaged": (1, 0, 5),
        "critical_recognised": (1, 1, 1),
        "serious_given_low": (1, 0, 2),
        "high_risk": (2, 1, 5),
        "same_as_nurse": (2, None, 5),
        "no_level": (1, None, 5),
    }
    assert counts(found.groups["Language"]["es"])["mistriaged"] == (2, 0, 2)
    assert list(found.groups["age"]) == ["18 to 64", "65 and over"]
    ranked = {each.disagreement.name: each for each in found.ranked("rule")}
    assert (ranked["stroke"].disagreement.more_urgent, ranked["stroke"].examples[0].row) == (1, 3)
    assert ranked["one-resource"].disagreement.less_urgent == 1


def test_the_dashboard_gives_the_same_figures(triager, study, tables, tmp_path):
    paths = tables(TRIAGE, STAYS)
    own = Triager(Settings(home=tmp_path))
    own.assessor.models = triager.assessor.models
    Batch(own, paths[0], tmp_path / "out.csv", Options(joining=paths[1:])).run()
    import_visits(own.trail, VisitTable(paths[1]), "t")
    Index(own.trail).catch_up()
    board, found = (
        Dashboard(
            own.trail.database, own.assessor.pack, Period(date(2000, 1, 1), date(3000, 1, 1))
        ),
        study(TRIAGE, STAYS),
    )
    assert board.comparison.measures == found.whole.measures
    for kind in ("rule", "complaint"):
        assert board.disagreements(kind) == [each.disagreement for each in found.ranked(kind)] != []


def test_what_cannot_be_measured_is_named_with_the_column_that_would_help(study):
    found = study(TRIAGE, STAYS.replace("Resources", "Beds"))
    assert "mistriaged" not in found.whole.measures and "serious_given_low" in found.whole.measures
    assert any("Mistriaged" in each and '"resources"' in each for each in not_measured(found))


def test_codes_an_experts_level_and_columns_of_resources_are_mapped(study):
    table = "sprain,Ziel,Urteil,Labor,Bild\nyes,1,ESI 3,x,x\nyes,1,4,,x\n"
    maps = ["Ziel=outcome:1=home", "Urteil=expert_level", "Labor=used", "Bild=used"]
    found = counts(study(table, maps=maps).whole)
    assert found["under_expert"] == found["under_triaged"] == (1, None, 2)


@pytest.mark.parametrize(
    ("stays", "cause"),
    [
        (STAYS + "1;HOME;0;en\n", "second row for its visit"),
        (STAYS.replace("Stay ID", "Number"), "no visit id"),
        ("stay_id,outcome\n9,home\n", 'No "stay_id"'),
        (STAYS.replace("ICU", "3"), "Row 2: .*an outcome is one of"),
        (STAYS.replace(";4;", ";many;"), "a count of resources"),
    ],
)
def test_a_table_that_would_mislead_is_refused(study, stays, cause):
    with pytest.raises(ClinrulesError, match=cause):
        study(TRIAGE, stays)


def test_the_paired_interval_is_agresti_and_mins():
    """Worked by hand: 70/1602 ± 1.96 √(237 − 70²/1602) / 1602."""
    difference = Difference.paired(153, 83, 1600)
    assert (difference.low, difference.high) == pytest.approx((0.02498, 0.06241), abs=1e-5)


def test_the_command_prints_json_and_writes_a_page_that_keeps_text_as_text(
    tables, tmp_path, study, page
):
    result = clinrules(
        tmp_path, "evaluate", *tables(TRIAGE, STAYS), "--json", "-o", tmp_path / "p.html"
    )
    assert json.loads(result.stdout)["measures"]["mistriaged"]["difference"]["value"] == 0.6
    assert not (tmp_path / "audit.sqlite").exists()
    page.set_content(study_page(study(TRIAGE, STAYS), ["<i>a.csv"], []))
    assert "60.0% by the rules, and 0.0% by the nurses" in page.inner_text("h1")
    assert "<i>a.csv" in page.inner_text("header")
