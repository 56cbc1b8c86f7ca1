"""Writing decisions to a table, and reviewers' corrections as notes to train on."""

from collections import Counter
from collections.abc import Iterator
from datetime import tzinfo
from pathlib import Path

from clinrules.api.tables import write_table
from clinrules.audit.index import Index, Selection
from clinrules.audit.index.checking import check_complete
from clinrules.audit.review.corrections import corrected, reviews_of
from clinrules.audit.review.export import Exporter
from clinrules.audit.trail.addenda import Addendum, Export, Review
from clinrules.audit.trail.record import Record
from clinrules.engine import ClinrulesError, Pack
from clinrules.extractors.notes.marked import STATUSES, Status, write_marked
from clinrules.extractors.notes.vocabulary import RESOURCE_PREFIX
from clinrules.extractors.tables import format_of


class NeedsText(ClinrulesError):
    pass


def export_decisions(
    index: Index,
    pack: Pack,
    selection: Selection,
    path: Path,
    actor: str,
    *,
    with_text: bool,
    zone: tzinfo,
) -> int:
    form, tally = format_of(path), Counter[str]()
    index.catch_up()
    check_complete(index.trail.database)
    exporter = Exporter(index, pack, form, zone, with_text=with_text)

    def counted() -> Iterator[dict[str, object]]:
        for row in exporter.rows(selection, actor):
            tally["written"] += 1
            yield row

    write_table(path, exporter.columns, counted(), for_sheets=True)
    return tally["written"]


def export_corrections(
    index: Index, selection: Selection, path: Path, actor: str, *, with_text: bool
) -> Counter[str]:
    """Write each note whose facts were corrected. Return how many were "written" or "left"."""
    if not with_text:
        raise NeedsText(
            "Training data is made of whole notes, so it cannot be written without them. "
            "Include the notes, or export a table, which lists the corrections with no text."
        )
    if format_of(path) != "jsonl":
        raise ClinrulesError("Training data is JSON Lines: name the file .jsonl.")
    index.catch_up()
    check_complete(index.trail.database)
    trail, tally = index.trail, Counter[str]()
    selection = selection.having(corrected=["yes"])
    export = Export(form="training", selection=selection.described(), with_text=True)
    trail.add(Addendum(export, actor))

    def examples() -> Iterator[dict[str, object]]:
        for record in index.records(selection):
            review = reviews_of(trail, record).standing
            example = review and _example(record, review.detail, trail.pack(record.versions.rules))
            tally["written" if example else "left"] += 1
            yield from filter(None, [example])

    write_table(path, (), examples())
    return tally


def _example(record: Record, review: Review, pack: Pack) -> dict[str, object] | None:
    """Unmarked text is learnt as showing nothing, so a finding without its words spoils a note."""
    if not record.text_fields:
        return None
    facts = corrected(record, review.corrections, pack)
    labels = {name: name for name in pack.read_by("findings")} | {
        name: str(facts[name].value).replace("-", "_")
        for name in pack.read_by("arrival")
        if name in facts and name not in review.corrections
    }
    mentions: dict[str, list[tuple[int, int, str, Status]]] = {
        field: [] for field in record.text_fields
    }
    for name in labels.keys() & facts.keys():
        fact, quotes = facts[name], facts[name].evidence
        if name in review.corrections and fact.value:
            was = record.facts[name].evidence if name in record.facts else ()
            quotes = (review.evidence[name],) if name in review.evidence else was
            if not quotes:
                return None
        named = "present" if fact.value else fact.qualifier
        for status in (each for each in STATUSES if each == named):
            for quote in quotes:
                mentions[quote.field].append((quote.start, quote.end, labels[name], status))
    marked = [write_marked(record.request[field], sorted(each)) for field, each in mentions.items()]
    example: dict[str, object] = {"marked": "\n".join(marked)}
    resources = pack.read_by("resources")
    if not resources.keys().isdisjoint(review.corrections):  # Else they are the model's own guess.
        needed = (name for name in resources if name in facts and facts[name].value)
        example["resources"] = [name.removeprefix(RESOURCE_PREFIX) for name in needed]
    return example
