"""The dashboard's figures as a table to hand round, which gives no small count away."""

from collections.abc import Iterator, Mapping
from itertools import chain

from clinrules.api.web.labels import Labels
from clinrules.audit.review.agreement import Estimate
from clinrules.audit.review.comparison import Measure
from clinrules.audit.review.dashboard import SMALLEST_CELL, Dashboard, Figure, Slice

COLUMNS = ("section", "group", "measure", "count", "of", "value", "low", "high", "note")
SHARES = {
    "alert": "Alerts",
    "concern": "Why review was asked",
    "missing": "Facts not recorded",
    "cause": "Causes that reviewers gave",
}
_AGAINST = ("over_triage", "under_triage", "exact")
_MISTRIAGE = ("over_triaged", "under_triaged")

_Row = dict[str, object]


def measure_names(board: Dashboard, labels: Labels) -> dict[str, str]:
    high, judging = " or ".join(board.high_risk), labels.pack.judging
    return {
        "under_triage": f"Under-{judging}: suggested less urgent",
        "over_triage": f"Over-{judging}: suggested more urgent",
        "exact": f"The same {labels.pack.word}",
        "high_risk": f"Suggested {high}",
        "high_risk_recall": f"Their {high} recognised",
        "quadratic_kappa": "Kappa, quadratic weights",
        "incomplete": "An expected fact not recorded",
    }


def figure_rows(board: Dashboard, labels: Labels) -> Iterator[_Row]:
    names = measure_names(board, labels)

    def compared(section: str, group: str, figures: Mapping[str, Figure]) -> Iterator[_Row]:
        hidden = _hidden({name: figures[name].estimate for name in _AGAINST})
        for name, figure in figures.items():
            yield _row(section, group, names[name], figure.estimate, hide=name in hidden)

    def sliced(section: str, slices: Mapping[str, Slice]) -> Iterator[_Row]:
        shares = {name: share(each.decisions) for name, each in slices.items()}
        large = {name: each for name, each in slices.items() if each.decisions >= SMALLEST_CELL}
        hidden = _hidden(shares)
        for name, each in large.items():
            yield _row(section, name, "Decisions", shares[name], hide=name in hidden)
            if name not in hidden:  # Their denominators would give it away.
                yield from compared(section, name, each.figures)
        if small := len(slices) - len(large):
            yield {"section": section, "note": f"Rows left out as too small: {small:,}"}

    def share(count: int) -> Estimate:
        return Estimate.of(count, board.whole.decisions)

    def named(facet: str, slices: list[Slice]) -> dict[str, Slice]:
        return {slice_name(labels, facet, each): each for each in slices}

    yield from sliced("All, against the nurse", {"All": board.whole})
    mix = {value: share(board.whole.outcomes[value]) for value in labels.choices["outcome"]}
    for value, estimate in mix.items():
        measure = labels.value("outcome", value)
        yield _row("Suggested", "All", measure, estimate, hide=value in _hidden(mix))
    yield _row("Review", "All", "Asked for review", board.share("flagged").estimate)
    yield _row("Review", "All", "Reviewed", board.reviewed.estimate)
    yield from compared(
        "Against random samples, weighted", "All", board.agreement("sampled").figures
    )
    yield _row("All, against the nurse", "All", names["quadratic_kappa"], _kappa(board))
    if labels.pack.header.right_for:
        yield from _beside_the_nurses(board.comparison.measures)
    yield from _behind_disagreements(board, labels)
    yield from sliced(f"By {board.step}", {str(it.value): it for it in board.over_time.values()})
    others = {facet: board.with_the_rest(facet) for facet in ("ending", "version", "models")}
    for facet, slices in chain(board.groups.items(), others.items()):
        yield from sliced(labels.facet(facet), named(facet, slices))
    for facet, section in SHARES.items():
        for value, figure in board.shares(facet).items():
            yield _row(section, "All", labels.value(facet, value), figure.estimate)


def _beside_the_nurses(measures: Mapping[str, Measure]) -> Iterator[_Row]:
    for group, who in (("Suggested", "ours"), ("Nurses", "nurse")):
        found = {name: it for name, each in measures.items() if (it := getattr(each, who))}
        hidden = _hidden({name: found[name] for name in _MISTRIAGE if name in found})
        for name, it in found.items():
            yield _row("Beside the nurses", group, measures[name].title, it, hide=name in hidden)


def _behind_disagreements(board: Dashboard, labels: Labels) -> Iterator[_Row]:
    for facet in ("rule", "complaint"):
        for each in (it for it in board.disagreements(facet) if it.visits >= SMALLEST_CELL):
            name = labels.value(facet, each.name)
            for side, count in (("more", each.more_urgent), ("less", each.less_urgent)):
                share = Estimate.of(count, each.visits)
                yield _row(f"Disagreements, by {facet}", name, f"Suggested {side} urgent", share)


def slice_name(labels: Labels, facet: str, each: Slice) -> str:
    return "Not recorded" if each.value is None else labels.value(facet, each.value)


def _kappa(board: Dashboard) -> Estimate:
    return board.agreement("nurse").figures["quadratic_kappa"].estimate


def _is_small(estimate: Estimate) -> bool:
    """A rate near 100% gives away how few the others are."""
    count = estimate.count or 0
    return any(0 < each < SMALLEST_CELL for each in (count, estimate.total - count))


def _hidden(parts: Mapping[str, Estimate]) -> set[str]:
    """Parts add up to their whole, so a lone small one needs the next smallest hidden too."""
    by_size = sorted((each.count, name) for name, each in parts.items() if each.count)
    small = [name for count, name in by_size if count < SMALLEST_CELL]
    return {name for _, name in by_size[:2]} if len(small) == 1 else set(small)


def _row(section: str, group: str, measure: str, it: Estimate, *, hide: bool = False) -> _Row:
    row: _Row = {"section": section, "group": group, "measure": measure}
    if it.value is None:
        return row | {"note": "Not measured"}
    if hide or _is_small(it):
        return row | {"of": it.total if it.total >= SMALLEST_CELL else None, "note": "Suppressed"}
    values = {name: round(getattr(it, name), 4) for name in ("value", "low", "high")}
    return row | {"count": it.count, "of": it.total, **values}
