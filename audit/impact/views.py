"""An impact in words and tables, for the terminal and as a page."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from clinrules.audit.impact.tally import Direction, Impact, Move, Result
from clinrules.audit.report.pages import Pages
from clinrules.engine import in_sentence, listed
from clinrules.engine.pack.wording import counted, first_few

MOVES_IN_TERMINAL = 20
GROUNDS_SHOWN = 5


class _View:
    def __init__(self, impact: Impact) -> None:
        self.impact, self.pack = impact, impact.pack
        self.word = self.pack.word
        self.moved = impact.directions.total() + impact.partial.total()
        declared = [outcome.value for outcome in self.pack.header.outcomes]
        seen = [*(was for was, _ in impact.matrix), *impact.not_assessable]
        self.results = [*dict.fromkeys(each for each in declared + seen if each is not None), None]

    @property
    def headline(self) -> str:
        impact = self.impact
        if not impact.total:
            return f"No past decision of {self.pack.header.name} is stored here."
        parts = [_by_direction(impact.directions), f"{impact.unchanged:,} unchanged"]
        if count := impact.not_assessable.total():
            parts.append(f"{count:,} not assessable")
        return f"Of {counted(impact.total, 'past decision')}: {', '.join(filter(None, parts))}."

    @property
    def cautions(self) -> Iterator[str]:
        impact = self.impact
        alike = defaultdict(list)
        for (fact, cause), count in impact.gaps.most_common():
            alike[cause, count].append(fact)
        for (cause, count), facts in alike.items():
            which = "each of which" if facts[1:] else "which"
            named = f"the rules read {self._named(facts)}, {which} {cause}"
            yield f"{_decisions(count)} not assessable: {named}."
        for count, some in groupby(impact.unsent.most_common(), itemgetter(1)):
            named = self._named([fact for fact, _ in some])
            yield f"No caller sent {named} then. Had one, it could change {_decisions(count)}."
        if impact.partial:
            yield f"On their stored facts alone, some move: {_by_direction(impact.partial)}."
        if impact.readable:
            yield f"--read-again would assess {_decisions(impact.readable)} from the notes."
        if impact.damaged:
            damaged = _decisions(impact.damaged)
            yield f'{damaged} left out as damaged; run "clinrules audit verify".'

    @property
    def remarks(self) -> Iterator[str]:
        if count := self.impact.read_again:
            yield f"{_decisions(count)} read again by today's models, which may find other facts."
        if (count := len(self.impact.versions)) > 1:
            yield f"They were made under {count} versions of the pack, so earlier edits show too."

    @property
    def matrix(self) -> list[list[str]]:
        impact = self.impact
        rows = [["Was \\ would be", *map(self.name, self.results), "Not assessable"]]
        for was in self.results:
            counts = [
                *(impact.matrix[was, now] for now in self.results),
                impact.not_assessable[was],
            ]
            rows.append([self.name(was), *(f"{count:,}" if count else "-" for count in counts)])
        return rows if impact.not_assessable else [row[:-1] for row in rows]

    @property
    def rules(self) -> list[list[str]]:
        """A row for each rule that moves decisions, then for each whose advice alone changes."""
        by_rule = sorted(self.impact.by_rule.most_common(), key=lambda each: each[0][0])
        advice = sorted(self.impact.advice.most_common(), key=lambda each: each[0][1])
        effects = [
            *((count, str(direction), rule) for (direction, rule), count in by_rule),
            *(
                (count, f"same {self.word}, advice {'added' if gained else 'removed'}", rule)
                for (rule, gained), count in advice
            ),
        ]
        return [[f"{count:,}", effect, rule.id, rule.title] for count, effect, rule in effects]

    def _named(self, facts: list[str]) -> str:
        names = [f"{in_sentence(self.pack.label(fact))} ({fact})" for fact in facts]
        more = len(names) - GROUNDS_SHOWN
        return listed([*names[:GROUNDS_SHOWN], f"{more} more"] if more > 0 else names)

    def name(self, result: Result) -> str:
        return "None" if result is None else str(result)

    def cause(self, move: Move) -> str:
        return "no longer" if move.direction is Direction.LESS_URGENT else "now"

    def grounds(self, move: Move) -> str:
        return first_few(move.grounds, GROUNDS_SHOWN)

    def mark(self, move: Move) -> str:
        return (
            "stored facts alone" if move.is_partial else "read again" if move.is_read_again else ""
        )


def impact_page(impact: Impact) -> str:
    return Pages("clinrules.audit.impact").render(
        "impact.html", view=_View(impact), impact=impact, pack=impact.pack
    )


def impact_text(impact: Impact) -> str:
    view = _View(impact)
    sections = [[view.headline, *view.cautions, *view.remarks]]
    if impact.total:
        sections.append(_aligned(view.matrix, numbers=len(view.matrix[0])))
    if rules := view.rules:
        sections.append(["Rules responsible", *_aligned(rules, numbers=1)])
    if moves := impact.moves[:MOVES_IN_TERMINAL]:
        lines = ["Changed decisions, the less urgent first"]
        for move in moves:
            mark = f"  ({mark})" if (mark := view.mark(move)) else ""
            rules_named = ", ".join(rule.id for rule in move.responsible)
            change = f"{view.name(move.was)} -> {view.name(move.now)}"
            lines.append(f"  {change}  {move.decision}  {move.occurred_at[:10]}{mark}")
            lines.append(
                f"      {view.cause(move)} {rules_named}: {view.grounds(move)}".rstrip(": ")
            )
        if more := view.moved - len(moves):
            lines.append(f"  and {more:,} more. The page (-o) lists up to {impact.most_listed:,}.")
        sections.append(lines)
    return "\n\n".join("\n".join(lines) for lines in sections)


def _aligned(rows: Sequence[Sequence[str]], numbers: int) -> list[str]:
    """Align the first columns to the right, and the others to the left."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    sides = [">" if at < numbers else "<" for at in range(len(widths))]
    form = "".join(f"  {{:{side}{width}}}" for side, width in zip(sides, widths, strict=True))
    return [form.format(*row).rstrip() for row in rows]


def _by_direction(counts: Counter[Direction]) -> str:
    return ", ".join(f"{count:,} {direction!s}" for direction, count in sorted(counts.items()))


def _decisions(count: int) -> str:
    return counted(count, "decision")
