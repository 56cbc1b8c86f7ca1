"""Settling what each column of a table holds, before any row is decided."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from clinrules.api.case import TEXT_FIELDS, Case
from clinrules.api.field_names import USUAL_NAMES, field_meant, own_keys, words_of
from clinrules.api.measures import measure_of, scale_of
from clinrules.api.tables.columns import Column, chosen_columns, recognise
from clinrules.api.tables.dates import is_time_of_day, possible_orders
from clinrules.api.tables.values import number_in, text_of
from clinrules.engine import ClinrulesError, Pack
from clinrules.extractors.tables import Table, format_of

MAX_SURVEYED_VALUES = 5_000
_ENOUGH_TO_JUDGE = 20
_USUAL_SHARE = 0.9
_ABOUT_THE_VISIT = ("encounter_id", "triaged_at", "nurse_level")

Seen: TypeAlias = Counter[str]


@dataclass(frozen=True)
class ColumnMap:
    columns: list[Column]
    """Read cell by cell."""
    verbatim: list[str]
    """Passed on as they are: the keys of JSON Lines that are a case's own, and doubtful ones."""
    unused: list[str]
    row_count: int

    def lines(self) -> Iterator[str]:
        pairs = [(name, name) for name in self.verbatim if name in Case.model_fields]
        pairs += [(column.name, str(column)) for column in self.columns]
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
    known = [each for name in free if name not in verbatim and (each := recognise(name, pack))]
    unknown = set(free) - set(verbatim) - {column.name for column in known}
    doubtful = [
        Column(name, "") for name in free if name in unknown - own_keys(unknown, pack.facts)
    ]
    taken = {column.target for column in chosen} - set(TEXT_FIELDS)
    columns = [each for each in chosen if each.target] + [e for e in known if e.target not in taken]

    row_count, surveys = _survey(table, [*columns, *doubtful])
    if not row_count:
        raise ClinrulesError(f"{table.path} has no cases.")
    faults = []
    for column, seen in zip(columns, surveys, strict=False):
        faults += _settle(column, seen, pack, day_first)
    filled = {each.name for each, seen in zip([*columns, *doubtful], surveys, strict=True) if seen}
    columns = _without_spares(columns, filled)
    if is_json:  # Its rows differ, so a doubtful key refuses only those that have it.
        verbatim += [column.name for column in doubtful]
    else:
        faults += _rivals(columns, filled)
        faults += [_unknown(column.name) for column in doubtful if column.name in filled]
        if not faults and all(column.target in _ABOUT_THE_VISIT for column in columns):
            faults.append(
                "No column is known to hold a note, a complaint or a vital sign. Name one, as in "
                f'--map "{table.columns[-1][:40]}=note".'
            )
    if faults:
        raise ClinrulesError(
            "\n  ".join([f"{table.path} could be misread; nothing was decided.", *faults])
        )
    used = {*verbatim, *(column.name for column in columns)}
    return ColumnMap(
        columns, verbatim, [name for name in table.columns if name not in used], row_count
    )


def _survey(table: Table, columns: list[Column]) -> tuple[int, list[Seen]]:
    row_count, surveys = 0, [Seen() for _ in columns]
    for row in table.rows():
        row_count += 1
        for column, seen in zip(columns, surveys, strict=True):
            room = 1 if column.target in TEXT_FIELDS else MAX_SURVEYED_VALUES
            if (
                len(seen) < room
                and not row.fault
                and (text := text_of(column, row.cells.get(column.name)))
            ):
                seen[text[:100]] += 1
    return row_count, surveys


def _settle(column: Column, seen: Seen, pack: Pack, day_first: bool | None) -> Iterator[str]:
    """Note what a column's values show, and yield what only the user can settle."""
    name, spec = column.name, pack.facts.get(column.fact)
    numbers = Counter(
        {n: times for text, times in seen.items() if (n := number_in(text)) is not None}
    )
    if column.target in ("triaged_at", "birth_date"):
        column.is_time_of_day = bool(seen) and all(map(is_time_of_day, seen))
        if orders := [each for text in seen if (each := possible_orders(text))]:
            possible = set.intersection(*orders) if day_first is None else {day_first}
            if len(possible) == 1:
                column.day_first = possible.pop()
            else:
                yield f'"{name}" can be read day first or month first. Add --dates dmy or --dates mdy.'
    elif spec and spec.type != "number":
        codes = numbers.keys() - ({0, 1} if spec.type == "yes/no" else set())
        if codes and numbers.total() * 2 > seen.total():
            first, second, *_ = *(spec.choices or ("no", "yes")), ""
            yield (
                f'"{name}" holds codes. Say what each means, in the form '
                f'--map "{name}={column.target}:CODE={first},CODE={second}", or set it aside '
                f'with --map "{name}=".'
            )
    elif column.target == "pain" and not column.is_chosen:
        if numbers.keys() in ({0, 1}, {1, 2}) and numbers.total() >= _ENOUGH_TO_JUDGE:
            yield (
                f'"{name}" has two values only, like a yes or no. If it is a score from 0 to 10, '
                f'add --map "{name}=pain"; if not, --map "{name}=".'
            )
    elif column.target == "temperature" and not column.unit and numbers:
        [(scale, times)] = Counter(map(scale_of, numbers.elements())).most_common(1)
        column.usual_scale = scale if times >= _USUAL_SHARE * numbers.total() else None
    elif measure_of(column.fact) == "spo2" and numbers:
        column.is_fraction = min(numbers) < 1 and max(numbers) <= 1


def _without_spares(columns: list[Column], filled: set[str]) -> list[Column]:
    """Keep one id, one time and one nurse's level."""

    def preference(column: Column) -> tuple[bool, int]:
        names, name = USUAL_NAMES[column.target].split(), "".join(words_of(column.name))
        return column.name not in filled, names.index(name) if name in names else -1

    best: dict[tuple[str, bool], Column] = {}
    for column in sorted(
        (each for each in columns if each.target in _ABOUT_THE_VISIT), key=preference
    ):
        best.setdefault((column.target, column.is_time_of_day), column)
    return [
        each for each in columns if each.target not in _ABOUT_THE_VISIT or each in best.values()
    ]


def _rivals(columns: list[Column], filled: set[str]) -> Iterator[str]:
    names = defaultdict(list)
    for column in columns:
        if column.name in filled and not column.is_chosen:
            names[column.target, column.own_unit].append(column.name)
    for (target, unit), rivals in names.items():
        if rivals[1:] and target not in (*TEXT_FIELDS, *_ABOUT_THE_VISIT):
            yield (
                f'"{rivals[0]}" and "{rivals[1]}" both look like {target}. Choose one, as in '
                f'--map "{rivals[1]}={target}".'
            )
        if target == "glucose" and not unit and ("glucose_unit", "") not in names:
            yield (
                f'"{rivals[0]}" has no unit. Add --map "{rivals[0]}=glucose_mg_dl" or '
                f'--map "{rivals[0]}=glucose_mmol_l".'
            )


def _unknown(name: str) -> str:
    meant = field_meant(name[:100])
    example = "FIELD" if meant in (None, "facts") else meant
    return (
        f'"{name}" looks clinical, but is not known. Say what it holds, as in '
        f'--map "{name}={example}", or set it aside '
        f'with --map "{name}=".'
    )
