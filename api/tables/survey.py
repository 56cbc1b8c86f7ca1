"""What a column's values, taken together, show about how to read each one."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from clinrules.api.decisions.case import TEXT_FIELDS
from clinrules.api.decisions.units import is_unit, measure_of
from clinrules.api.tables.columns import Column
from clinrules.api.tables.dates import is_time_of_day, possible_orders
from clinrules.api.tables.values import number_in, text_of
from clinrules.engine import ClinrulesError, FactSpec, Pack
from clinrules.extractors.notes.numbers.units import scale_of
from clinrules.extractors.tables import Table

MAX_SURVEYED_VALUES = 5_000
_ENOUGH_TO_JUDGE = 20
_USUAL_SHARE = 0.9
_VITAL_SIGNS = (
    *("heart_rate", "respiratory_rate", "systolic_bp", "diastolic_bp"),
    *("spo2", "temperature_c", "glucose_mg_dl"),
)


def below_units(table: Table, columns: Sequence[Column], pack: Pack) -> Table:
    """Take the columns' units from a row of units under the header, and leave that row out."""
    if not (row := next(table.rows(), None)) or row.fault:
        return table
    cells = [
        (column, text)
        for column in columns
        if column.fact in pack.facts
        and pack.facts[column.fact].type == "number"
        and (text := text_of(column, row.cells.get(column.name)))
    ]
    units = [(c, text) for c, text in cells if is_unit(c.fact, text)]
    if not units or any(re.match(r"\d(?!-1[05]$|/min)", text) for _, text in cells):
        return table
    if unknown := [column.name for column, text in cells if (column, text) not in units]:
        raise ClinrulesError(
            f'{table.path}:{row.number} is a row of units, and that of "{unknown[0]}" is not known.'
        )
    return replace(
        table,
        rows=lambda: islice(table.rows(), 1, None),
        remarks=(*table.remarks, f"Row {row.number} of {table.path.name} gives the units."),
        units={**table.units, **{column.name: text for column, text in units}},
    )


def survey(table: Table, columns: list[Column]) -> int:
    """Count the rows, and each column's first different values."""
    row_count = 0
    for row in table.rows():
        row_count += 1
        for column in () if row.fault else columns:
            room = 1 if column.target in TEXT_FIELDS else MAX_SURVEYED_VALUES
            if len(column.seen) < room and (text := text_of(column, row.cells.get(column.name))):
                column.seen[text[:100]] += 1
    return row_count


def settle_dates(column: Column, day_first: bool | None) -> Iterator[str]:
    """Note the order of day and month, or yield why only the user can say."""
    column.is_time_of_day = bool(column.seen) and all(map(is_time_of_day, column.seen))
    if orders := [each for text in column.seen if (each := possible_orders(text))]:
        possible = set.intersection(*orders) if day_first is None else {day_first}
        if len(possible) == 1:
            column.day_first = possible.pop()
        else:
            yield f'"{column.name}" may have the day or month first. Add --dates dmy or mdy.'


def settle_values(column: Column, spec: FactSpec, *, has_unit_column: bool) -> Iterator[str]:
    """Note a column's scale, and yield what only the user can say."""
    name, numbers = column.name, Counter[float]()
    for text, times in column.seen.items():
        if (number := number_in(text)) is not None:
            numbers[number] += times
    lacks_unit = not (column.own_unit or has_unit_column)
    if not numbers:
        return
    if spec.type != "number":
        codes = numbers.keys() - ({0, 1} if spec.type == "yes/no" else set())
        if codes and numbers.total() * 2 > column.seen.total():
            meanings = ",".join(f"CODE={each}" for each in (spec.choices or ("no", "yes"))[:2])
            yield f'"{name}" holds codes. {either(name, f"{column.target}:{meanings}")}'
    elif column.target == "pain" and not column.is_chosen:
        if numbers.keys() in ({0, 1}, {1, 2}) and numbers.total() >= _ENOUGH_TO_JUDGE:
            yield f'"{name}" has two values, like a yes or no and no score. {either(name, "pain")}'
    elif column.target == "glucose" and lacks_unit:
        yield f'"{name}" has no unit. Add --map "{name}=glucose_mg_dl" or "{name}=glucose_mmol_l".'
    elif column.target == "temperature" and lacks_unit:
        [(scale, times)] = Counter(map(scale_of, numbers.elements())).most_common(1)
        column.usual_scale = scale if times >= _USUAL_SHARE * numbers.total() else None
    elif measure_of(column.fact) == "spo2":
        column.is_fraction = min(numbers) < 1 and max(numbers) <= 1


def settle_zeros(columns: Sequence[Column], pack: Pack) -> None:
    """A zero that no patient can have shows that the table writes 0 for "not taken"."""
    measured = [
        (each, spec)
        for each in columns
        if measure_of(each.fact) in _VITAL_SIGNS and (spec := pack.facts.get(each.fact))
    ]
    if any(not spec.admits(0) and 0 in map(number_in, each.seen) for each, spec in measured):
        for column, _ in measured:
            column.doubts_zero = True


def either(name: str, meaning: str) -> str:
    return f'Say what it holds, as in --map "{name}={meaning}", or set it aside: --map "{name}=".'
