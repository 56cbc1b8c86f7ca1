"""Settling what each column of a table holds, before any row is decided."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clinrules.api.decisions.case import TEXT_FIELDS, Case
from clinrules.api.tables.columns import Column, chosen_columns, recognise
from clinrules.api.tables.survey import (
    below_units,
    either,
    settle_dates,
    settle_values,
    settle_zeros,
    survey,
)
from clinrules.engine import ClinrulesError, Pack
from clinrules.extractors.tables import Table, format_of
from clinrules.extractors.tables.field_names import (
    ABOUT_THE_VISIT,
    UNIT_COLUMNS,
    USUAL_NAMES,
    field_meant,
    own_keys,
    words_of,
)


@dataclass(frozen=True)
class ColumnMap:
    table: Table
    columns: list[Column]
    """Read cell by cell."""
    verbatim: list[str]
    """Passed on as they are: the keys of JSON Lines that are a case's own, and doubtful ones."""
    unused: list[str]
    row_count: int

    def lines(self) -> Iterator[str]:
        pairs = [(name, name) for name in self.verbatim if name in Case.model_fields]
        pairs += [(column.name, str(column)) for column in self.columns]
        yield from self.table.remarks
        yield "Columns:"
        width = max((len(name) for name, _ in pairs), default=0)
        yield from (f"  {name:<{width}} -> {meaning}" for name, meaning in pairs)
        if self.unused:
            yield f"Not used: {', '.join(self.unused)}"


def map_columns(table: Table, pack: Pack, maps: Sequence[str], day_first: bool | None) -> ColumnMap:
    """Read the whole table once. Raise with every column that could be misread."""
    chosen = chosen_columns(maps, table.columns, pack)
    free = [name for name in table.columns if all(name != each.name for each in chosen)]
    is_json = format_of(table.path) == "jsonl"
    verbatim = [name for name in free if name == "facts" or (is_json and name in Case.model_fields)]
    found = {name: recognise(name, pack) for name in free if name not in verbatim}
    unknown = [name for name, column in found.items() if not column]
    own = own_keys(unknown, ())
    doubtful = [Column(name, "") for name in unknown if name not in own]
    taken = {column.target for column in chosen} - set(TEXT_FIELDS)
    columns = [column for column in chosen if column.target]
    columns += [column for column in found.values() if column and column.target not in taken]

    table = table if is_json else below_units(table, columns, pack)
    for column in columns:
        column.unit = table.units.get(column.name, column.unit)
    if not (row_count := survey(table, [*columns, *doubtful])):
        raise ClinrulesError(f"{table.path} has no cases.")
    faults = list(_unsettled(columns, pack, day_first))
    settle_zeros(columns, pack)
    columns = _without_spares(columns)
    if is_json:  # Its rows differ, so a doubtful key refuses only those that have it.
        verbatim += [column.name for column in doubtful]
    else:
        faults += [*_rivals(columns), *(_unknown(each.name) for each in doubtful if each.seen)]
        if not (faults or verbatim) and all(each.target in ABOUT_THE_VISIT for each in columns):
            faults.append(
                "No column is known to hold a note, a complaint or a vital sign. Name one, as in "
                '--map "COLUMN=note". The first row must name the columns.'
            )
    if faults:
        headline = f"{table.path} could be misread; nothing was decided."
        raise ClinrulesError("\n  ".join([headline, *faults]))
    used = {*verbatim, *(column.name for column in columns)}
    unused = [name for name in table.columns if name not in used]
    return ColumnMap(table, columns, verbatim, unused, row_count)


def _unsettled(columns: list[Column], pack: Pack, day_first: bool | None) -> Iterator[str]:
    targets = {column.target for column in columns}
    for column in columns:
        if column.target in ("triaged_at", "birth_date"):
            yield from settle_dates(column, day_first)
        elif spec := pack.facts.get(column.fact):
            has_unit_column = UNIT_COLUMNS.get(column.fact) in targets
            yield from settle_values(column, spec, has_unit_column=has_unit_column)


def _without_spares(columns: list[Column]) -> list[Column]:
    """Keep one id, one time and one nurse's level."""

    def preference(column: Column) -> tuple[bool, int]:
        names, name = USUAL_NAMES[column.target].split(), "".join(words_of(column.name))
        return not column.seen, names.index(name) if name in names else -1

    best: dict[tuple[str, bool], Column] = {}
    for column in sorted((c for c in columns if c.target in ABOUT_THE_VISIT), key=preference):
        best.setdefault((column.target, column.is_time_of_day), column)
    return [c for c in columns if c.target not in ABOUT_THE_VISIT or c in best.values()]


def _rivals(columns: list[Column]) -> Iterator[str]:
    names = defaultdict(list)
    for column in columns:
        if column.seen and not column.is_chosen:
            names[column.target, column.own_unit].append(column.name)
    for (target, _), (first, *others) in names.items():
        if others and target not in (*TEXT_FIELDS, *ABOUT_THE_VISIT):
            yield (
                f'"{first}" and "{others[0]}" both look like {target}. Choose one, as in '
                f'--map "{others[0]}={target}".'
            )


def _unknown(name: str) -> str:
    meant = field_meant(name[:100])
    example = meant if meant and meant != "facts" else "FIELD"
    return f'"{name}" looks clinical, but is not known. {either(name, example)}'
