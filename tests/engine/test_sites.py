import pytest
from packs import FILES, write_pack
from sites import SITE, site, site_files

from clinrules.engine import Engine, PackError, load_pack, parse_pack
from clinrules.engine.authoring.diff import differences
from clinrules.engine.loading.folders import base_files, read_files

PACK = site()
ENGINE = Engine(PACK)


@pytest.mark.parametrize(
    ("values", "outcome", "rule", "local"),
    [
        pytest.param({"wilting": True, "damp": 81}, "red", "rot", True, id="threshold"),
        pytest.param({"heat": 26, "age": 1}, "red", "hot", True, id="table cell"),
        pytest.param({"wilting": True}, "red", "trouble", True, id="changed rule"),
        pytest.param({"planted": True}, "green", "planted", False, id="untouched rule"),
    ],
)
def test_a_change_decides_and_is_marked_as_local(values, outcome, rule, local):
    verdict = ENGINE.decide(values)
    assert (verdict.outcome, verdict.reasons[0].rule) == (outcome, rule)
    assert verdict.reasons[0].local is local


def test_what_an_edit_leaves_out_stays_as_built_in():
    assert [row.columns for row in PACK.tables["limits"].rows] == [{"heat": 25}, {"heat": 35}]
    assert PACK.thresholds["soggy"].unit == "%"
    assert PACK.counts["signs"].of == {"wilting": 1, "wet": 2}
    assert PACK.rules["trouble"].because == "Seen: {trouble}."
    assert PACK.facts["wilting"].phrases == ("droopy",)


def test_a_site_never_cites_the_built_in_source_for_its_own_choice():
    assert PACK.thresholds["soggy"].source == "Local to Kew: Clay soil"
    assert PACK.rules["trouble"].source == "Local to Kew: Short of staff"
    assert PACK.rules["aphids"].source == "Local to Kew: Minute 3"
    assert {PACK.rules[rule].basis for rule in ("trouble", "aphids")} == {"local"}


def test_a_disabled_rule_says_nothing():
    assert "Figs drop fruit." not in ENGINE.decide({"planted": True, "crop": "fig"}).warnings


def test_a_site_gets_updates_to_what_it_left_alone():
    files = site_files()
    files["(built-in)/facts.yaml"] = FILES["facts.yaml"].replace("heat: 35", "heat: 33")
    assert [row.columns["heat"] for row in parse_pack(files).tables["limits"].rows] == [25, 33]


def test_the_stored_files_alone_rebuild_a_site(tmp_path):
    files = {
        "site.yaml": "site: {name: Hill, extends: esi_v5}",
        "c.yaml": "change: {thresholds: {low_spo2: {value: 90, reason: Altitude}}}",
    }
    pack = load_pack(write_pack(tmp_path, files))
    again = parse_pack(dict(reversed(pack.files.items())))
    assert again.digest == pack.digest and again.thresholds["low_spo2"].value == 90
    assert parse_pack(base_files(pack.files)).thresholds["low_spo2"].value == 92
    assert "(built-in)/tests/d_high_risk.yaml" in read_files(tmp_path, "tests")
    assert read_files(tmp_path, "safety")


def change(section, entry):
    return f"change:\n  {section}:\n    {entry}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (change("thresholds", "sogy: {value: 1, reason: r}"), 'Did you mean "soggy"?'),
        (change("thresholds", "soggy: {value: 1}"), '"reason" is missing'),
        (change("thresholds", "soggy: {value: 1, unit: kg, reason: r}"), '"kg" is not a unit'),
        (change("tables", "limits: {cells: {grwn: {heat: 1}}, reason: r}"), '"grown"?'),
        (change("tables", "limits: {cells: {grown: {het: 1}}, reason: r}"), '"heat"?'),
        (change("tables", "limits: {rows: [{from: 1, label: a, heat: 1}], reason: r}"), "a gap"),
        (change("rules", "hot: {reason: r}"), "changes nothing"),
        (change("rules", "hot: {when: plantd, reason: r}"), 'Did you mean "planted"?'),
        (change("rules", "hot: {step: routine, reason: r}\ndisable: {hot: r}"), "already changed"),
        (change("derived", "wet: {when: signs > 0, reason: r}"), "depend on each other"),
        ("disable: {hot: ''}", '"hot" is empty'),
        ("phrases: {heat: [warm]}", "not one of the yes/no facts"),
        ("thresholds: {soggy: {value: 1, source: s}}", 'put it under "change"'),
        (SITE, "belongs in site.yaml"),
    ],
)
def test_a_faulty_change_is_named_in_the_sites_own_file(text, message):
    with pytest.raises(PackError) as refusal:
        site(text)
    [fault] = refusal.value.faults
    assert fault.file == "changes.yaml" and message in str(fault)


def test_an_unknown_base_is_named(tmp_path):
    with pytest.raises(PackError, match='Did you mean "esi_v5"'):
        load_pack(write_pack(tmp_path, {"site.yaml": "site: {name: Hill, extends: esi5}"}))


def test_differences_are_told_in_the_packs_words():
    found = {each.headline: each for each in differences(site(""), PACK)}
    threshold = found.pop("Lowered the threshold soggy (for damp)")
    assert (threshold.details, threshold.reason) == (("Value: was 90%; now 80%",), "Clay soil")
    assert threshold.rules == ("rot", "Aphids")
    assert {headline: each.details[0] for headline, each in found.items()} == {
        "Changed the table limits (for heat)": "seedling, heat: was 28; now 25",
        "Changed the rule “trouble” (trouble)": "Step: was routine; now danger",
        "Disabled the rule “figs” (figs)": "Step: routine",
        "Added the rule “Aphids” (aphids)": "Step: routine",
        "Changed the term “Wet” (wet)": (
            "When: was damp over 90%; now all of (planted; damp over 80% (local limit))"
        ),
        "Changed the count “Signs” (signs)": "Wet (wet) counts: was 1; now 2",
        "Changed the fact “Wilting” (wilting)": "Phrases: added “droopy”",
        "Changed the fact “Collapsed” (collapsed)": "Implies: added “planted” (planted)",
        "Added the fact “Aphids” (aphids)": "Phrases: “greenfly”",
    }


def test_comments_and_file_names_make_no_difference():
    renamed = {f"x{name}": f"# A comment\n{text}" for name, text in FILES.items()}
    assert differences(parse_pack(FILES), parse_pack(renamed)) == []
