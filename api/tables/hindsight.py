"""The columns that tell what happened after triage. None of them ever reaches a rule."""

from collections.abc import Iterable, Sequence
from typing import get_args

from clinrules.api.tables.columns import Column
from clinrules.api.tables.values import number_in, text_of
from clinrules.audit.trail.addenda import Ending
from clinrules.extractors.tables import Row, tidy
from clinrules.extractors.tables.spellings import meanings, plain

GROUP_COLUMNS = ("language", "race", "ethnicity", "site", "shift", "insurance")
_OTHER_WORDS: dict[Ending, str] = {
    "discharged": "discharge home discharged_home",
    "admitted": "admit admission inpatient ward observation",
    "transferred": "transfer",
    "left": "lwbs ama eloped left_without_being_seen left_against_medical_advice",
    "returned": "return early_return readmitted revisit",
    "intensive-care": "icu itu critical_care",
    "died": "death dead deceased expired",
}
_ENDINGS = {
    word: ending
    for ending, words in _OTHER_WORDS.items()
    for word in (tidy(ending), *words.split())
}
_NO_ENDING = ("", "other")
_BY_GRAVITY: tuple[Ending, ...] = get_args(Ending)
_USUAL_NAMES = {
    "admitted": "admitted admit admission",
    "critical": "critical icu icu_admission critical_care",
    "resources": "resources resources_used resource_count number_of_resources",
    "expert_level": "expert_level expert expert_esi esi_expert ktas_expert reference_level",
}
_TARGETS = {name: target for target, names in _USUAL_NAMES.items() for name in names.split()}
TARGETS = ("outcome", "used", "group", *_USUAL_NAMES)
_YES_NO = meanings("yes/no")


def hindsight_column(name: str) -> Column | None:
    tidied = tidy(name)
    if tidied.endswith(("outcome", "disposition")):
        return Column(name, "outcome")
    target = "used" if tidied.startswith("used_") else _TARGETS.get(tidied)
    return Column(name, target) if target else None


def ending_in(row: Row, columns: Sequence[Column]) -> Ending | None:
    """Raise ValueError, which quotes no cell, for one that cannot be read."""
    endings: list[Ending | None] = []
    for column, text in _filled(row, columns, "outcome", "admitted", "critical"):
        if column.target == "admitted":
            endings.append("admitted" if _is_yes(column, text) else "discharged")
        elif column.target == "critical":
            endings.append("intensive-care" if _is_yes(column, text) else None)
        elif (word := tidy(text)) in _ENDINGS or word in _NO_ENDING:
            endings.append(_ENDINGS.get(word))
        else:
            raise ValueError(f'in "{column.name}", an outcome is one of {", ".join(_BY_GRAVITY)}')
    return gravest(endings)


def resources_in(row: Row, columns: Sequence[Column]) -> int | None:
    for column, text in _filled(row, columns, "resources"):
        if (count := number_in(text)) is None or not (count.is_integer() and 0 <= count <= 100):
            raise ValueError(f'"{column.name}" must hold a count of resources')
        return int(count)
    if not any(column.target == "used" for column in columns):
        return None
    return sum(_is_yes(column, text) for column, text in _filled(row, columns, "used"))


def _filled(row: Row, columns: Sequence[Column], *targets: str) -> list[tuple[Column, str]]:
    wanted = (column for column in columns if column.target in targets)
    return [(each, text) for each in wanted if (text := text_of(each, row.cells.get(each.name)))]


def _is_yes(column: Column, text: str) -> bool:
    if plain(text) not in _YES_NO:
        raise ValueError(f'"{column.name}" must hold yes or no')
    return bool(_YES_NO[plain(text)])


def gravest(endings: Iterable[Ending | None]) -> Ending | None:
    return max(filter(None, endings), key=_BY_GRAVITY.index, default=None)
