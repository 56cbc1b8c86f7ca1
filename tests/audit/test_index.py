from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from records import LOG, PACK, record, tamper

from clinrules.audit.index import Index, Listing, Selection, indexing, periods, rewriting, tallies
from clinrules.audit.index.excerpts import excerpts
from clinrules.audit.review.progress import Progress
from clinrules.audit.trail.addenda import Addendum, Override, Review, Sample, Visit
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError

START = datetime(2026, 3, 30, tzinfo=UTC)
GREENHOUSE = {"pack": ["greenhouse"]}


@pytest.fixture
def index(empty_trail):
    """Six days across a month's end: amber but for the last, which is red."""
    records = [
        record(
            40 if day == 5 else 20,
            id=f"day-{day}",
            occurred_at=START + timedelta(days=day),
            encounter=empty_trail.encounter(day),
            reference={0: "red", 1: "amber", 2: "green", 5: "green"}.get(day),
        )
        for day in (3, 0, 5, 1, 4, 2)
    ]
    empty_trail.append(records, PACK)
    index = Index(empty_trail)
    index.catch_up()
    return index


def days(index, **selection):
    index.catch_up()
    return [int(each.id[4:]) for each in index.listings(Selection(**selection))]


def counted(index, facet, last=date(2026, 4, 30)):
    index.catch_up()
    period = periods.Period(date(2026, 3, 1), last)
    return periods.count(index.trail.database, GREENHOUSE, period).by_facet[facet]


def test_selections(index):
    assert days(index) == [5, 4, 3, 2, 1, 0]
    period = {"since": START + timedelta(days=1), "until": START + timedelta(days=3)}
    assert days(index, **period) == days(index, **period, words="leaves") == [2, 1]
    assert days(index, tags={"rule": ["hot"]}) == [5]
    assert days(index, tags={"finding": ["wilting"], "nurse": ["green"]}) == [2]
    assert days(index, tags={"against.nurse": ["under", "over"]}) == [5, 2, 0]
    assert days(index, words="ZEBEDEE drooping") == [5, 4, 3, 2, 1, 0]
    assert days(index, words="zebedee weeds") == []


@pytest.mark.parametrize("text", ['" OR "a', "a* NEAR(b)", "'; --", "a\0b", "\ud800 x", "x=1 {}"])
def test_query_syntax_is_only_text(index, text):
    assert days(index, tags={"rule": [text]}) == []


def test_pages_put_likely_under_triage_first_and_miss_nothing(index):
    index.trail.add(Addendum(Visit(ending="died"), "a", index.trail.encounter(1)))
    index.catch_up()
    seen, cursor = [], None
    for _ in range(3):
        listings, cursor = index.page(Selection(), cursor, 2, by_sign=True)
        seen += [(each.id[4:], each.one("sign")) for each in listings]
    assert cursor is None
    assert seen == [("1", "ending"), ("0", "clinician"), ("5", "nurse")] + [
        (day, "no") for day in "432"
    ]
    with pytest.raises(ClinrulesError, match="not a cursor"):
        index.page(Selection(), "0.9999999999999999999")


def test_later_entries_move_tags_and_tallies(index):
    index.trail.add(
        Addendum(Review(outcome="green"), "a", "day-0"),
        Addendum(Override(outcome="green"), "a", "day-1"),
        Addendum(Visit(groups={"language": "Tiếng Việt"}), "a", index.trail.encounter(1)),
    )
    assert days(index, tags={"disputed": ["yes"]}) == [5, 2, 1, 0]
    index.trail.add(Addendum(Review(outcome="amber"), "a", "day-0"))
    assert days(index, tags={"review": ["agreed"]}) == [0]
    assert days(index, tags={"group.language": ["tiếng việt"]}) == [1]
    groups = tallies.groups(index.trail.database, "greenhouse")
    assert groups["group.language"] == {"tiếng việt": "Tiếng Việt"}
    assert counted(index, "all", last=date(2026, 3, 31)) == [
        ("", "amber", "green", "none", 1),
        ("", "amber", "red", "amber", 1),
    ]
    assert ("trouble", "amber", "red", "amber", 1) in counted(index, "rule")


@pytest.mark.parametrize(
    ("zone", "first", "by_month"),
    [
        ("UTC", date(2026, 3, 1), {3: 2, 4: 4, 5: 0, 6: 1}),
        ("America/Los_Angeles", date(2026, 3, 1), {3: 3, 4: 3, 5: 1}),
        ("America/Los_Angeles", date(2026, 3, 31), {3: 1, 4: 3, 5: 1}),
        ("Asia/Tokyo", date(2026, 4, 3), {4: 2, 5: 0, 6: 1}),
    ],
)
def test_any_days_are_counted_on_the_sites_clock(index, zone, first, by_month):
    index.trail.append([record(id="day-63", occurred_at=datetime(2026, 6, 1, tzinfo=UTC))], PACK)
    index.catch_up()
    period = periods.Period(first, date(2026, 6, 20), ZoneInfo(zone))
    counts = periods.count(index.trail.database, GREENHOUSE, period)
    totals = {part: sum(it.decisions for it in some) for part, some in counts.over_time.items()}
    assert {part.first.month: total for part, total in totals.items()} == by_month
    assert sum(each.decisions for each in counts.by_facet["all"]) == sum(by_month.values())


def test_a_visit_may_be_described_before_its_decision(index):
    trail = index.trail
    trail.add(Addendum(Visit(ending="admitted"), "a", trail.encounter(9)))
    index.catch_up()
    trail.append([record(id="day-9", encounter=trail.encounter(9))], PACK)
    assert days(index, tags={"ending": ["admitted"]}) == [9]


def test_indexers_that_race_count_each_decision_once(index):
    index.trail.add(Addendum(Review(outcome="red"), "a", "day-2"))
    before = counted(index, "all")
    rewriting.clear(index.trail)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: Index(index.trail).catch_up(), range(4)))
    assert counted(index, "all") == before
    assert sum(each.decisions for each in before) == index.count(Selection(), 100) == 6


def test_an_altered_entry_is_left_out_and_counted(index):
    tamper(index.trail, "UPDATE entries SET actor = 'other' WHERE id = 'day-4'")
    rewriting.clear(index.trail)
    assert days(index) == [5, 3, 2, 1, 0]
    assert index.backlog() == (0, 1)


@settings(max_examples=100, derandomize=True)
@given(st.lists(st.text(), min_size=1))
def test_any_tag_survives_storage(values):
    listing = Listing(1, "id", {"group.site": values}, ["word"])
    assert Listing.from_row(*listing.as_row().values()) == listing


def test_a_blind_review_stands_in_the_rates(index):
    blind = Review(outcome="red", blind=True, is_random=True)
    index.trail.add(Addendum(blind, "a", "day-0"), Addendum(Review(outcome="amber"), "a", "day-0"))
    assert counted(index, "sampled") == [("", "amber", "", "red", 1)]
    assert days(index, tags={"review": ["agreed"], "against.sampled": ["under"]}) == [0]


def test_a_wrong_key_leaves_the_index_alone(index):
    index.trail.append([record(id="day-9")], PACK)
    stranger = Trail(index.trail.database, "s" * 32)
    for spoil in (indexing.index_more, rewriting.clear):
        with pytest.raises(ClinrulesError, match="key does not fit"):
            spoil(stranger)
    assert days(index) == [9, 5, 4, 3, 2, 1, 0]


def test_a_sample_of_format_0002_keeps_its_count(index):
    keys = tuple(index.keys(Selection()))
    drawn = {"seed": 1, "stratified": False, "blind": False, "drawn_from": "", "population": 6}
    old = Sample.model_validate(drawn | {"is_random": False, "keys": keys})
    index.trail.add(Addendum(Review(outcome="red"), "a", "day-0"))
    index.catch_up()
    assert Progress(index, Addendum(old, "a", id="old")).done == {"day-0"}
    new = old.model_copy(update={"readers": 1})
    assert Progress(index, Addendum(new, "a", id="new")).done == set()


def test_a_search_is_shown_where_it_was_found(index):
    [found] = excerpts(index.trail, ["day-0"], "Drooping").values()
    assert found.opening == LOG
    assert [each.text for each in found.found if each.is_match] == ["droop"]
