"""The columns that tell what happened after triage. None of them ever reaches a rule."""

import re
from collections.abc import Iterator, Sequence

from clinrules.api.tables.columns import Column
from clinrules.api.tables.endings import ENDINGS, ending_named, gravest
from clinrules.api.tables.values import code_of, number_in, text_of, tidied
from clinrules.audit.trail.addenda import Ending
from clinrules.extractors.tables import Row, tidy
from clinrules.extractors.tables.spellings import MISSING, meanings, plain

GROUP_COLUMNS = ("language", "race", "ethnicity", "site", "shift", "insurance")
_NO_ENDING = ("", "other")
# These are answers in a column of groups: "None" is the insurance of the uninsured.
_ANSWERS = re.compile(r"none|unk(nown)?", re.IGNORECASE)
_USUAL_NAMES = {
    "admitted": "admitted admit admission",
    "critical": "critical icu icu_admission critical_care",
    "resources": "resources resources_used resource_count number_of_resources",
    "expert_level": "expert_level expert expert_esi esi_expert ktas_expert reference_level",
}
_TARGETS = {name: target for target, names in _USUAL_NAMES.items() for name in names.split()}
TARGETS = ("outcome", "used", "group", *_USUAL_NAMES)
YES_OR_NO = ("admitted", "critical", "used")
_YES_NO = meanings("yes/no")


def hindsight_column(name: str) -> Column | None:
    words = tidy(name)
    if words.endswith(("outcome", "disposition", "dispo")):
        return Column(name, "outcome")
    target = "used" if words.startswith("used_") else _TARGETS.get(words)
    return Column(name, target) if target else None


def group_of(column: Column, cell: object) -> str | None:
    text = " ".join(tidied(cell).split())
    if code_of(text) in column.codes:
        return column.codes[code_of(text)] or None
    if MISSING.fullmatch(text) and not _ANSWERS.fullmatch(text):
        return None
    return column.codes.get("*", text) or None


def meaning_of(column: Column, cell: object) -> Ending | int | None:
    """Return an ending or a number of resources. A ValueError says what the cell must hold."""
    if not (text := text_of(column, cell)):
        return None
    if column.target == "outcome":
        if (ending := ending_named(text)) or tidy(text) in _NO_ENDING:
            return ending
        raise ValueError(f"an outcome is one of {', '.join(ENDINGS)}")
    if column.target == "resources":
        if (count := number_in(text)) is None or not (count.is_integer() and 0 <= count <= 100):
            raise ValueError("it must be a count of resources")
        return int(count)
    if column.target == "admitted":
        return "admitted" if is_yes(text) else "discharged"
    if column.target == "critical":
        return "intensive-care" if is_yes(text) else None
    return int(is_yes(text))


def is_yes(text: str) -> bool:
    if plain(text) not in _YES_NO:
        raise ValueError("it must be yes or no")
    return bool(_YES_NO[plain(text)])


def ending_in(row: Row, columns: Sequence[Column]) -> Ending | None:
    said = _meanings(row, columns, "outcome", "admitted", "critical")
    return gravest(each for each in said if isinstance(each, str))


def resources_in(row: Row, columns: Sequence[Column]) -> int | None:
    for count in _meanings(row, columns, "resources"):
        return int(count)
    if not any(column.target == "used" for column in columns):
        return None
    return sum(map(int, _meanings(row, columns, "used")))


def _meanings(row: Row, columns: Sequence[Column], *targets: str) -> Iterator[Ending | int]:
    for column in (each for each in columns if each.target in targets):
        cell = row.cells.get(column.name)
        try:
            meaning = meaning_of(column, cell)
        except ValueError as error:
            raise ValueError(f'"{column.name}" holds "{tidied(cell)[:60]}", but {error}') from None
        if meaning is not None:
            yield meaning
