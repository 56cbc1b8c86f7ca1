"""The codes by which other systems name a fact."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import AfterValidator

from clinrules.engine.frozen import Frozen

System: TypeAlias = Literal["icd10cm", "snomed", "rxnorm", "loinc", "flags", "names"]
SYSTEM_NAMES: dict[System, str] = {
    "icd10cm": "ICD-10-CM",
    "snomed": "SNOMED CT",
    "rxnorm": "RxNorm",
    "loinc": "LOINC",
    "flags": "Result flag",
    "names": "Chart name",
}
ICD_CATEGORY = r"(?:[A-Z][0-9][0-9AB]|QA[0-9])"
_SEQUELA = re.compile(r"[S-Y]..\....S")


def dotted(icd_code: str) -> str:
    """Write an ICD-10-CM code in the usual way.

    >>> dotted("r079"), dotted("I10")
    ('R07.9', 'I10')
    """
    code = icd_code.upper()
    return f"{code[:3]}.{code[3:].removeprefix('.')}".removesuffix(".")


def covering(system: System, code: str) -> list[str]:
    """Return the codes that would cover this one if they were listed, the closest first."""
    if system != "icd10cm":
        return [code]
    code = dotted(code)
    if _SEQUELA.fullmatch(code):
        return [code]  # A late effect of an injury is not that injury.
    return [code[:length] for length in (8, 7, 6, 5, 3)]


def _written_as(pattern: str, what: str) -> AfterValidator:
    def check(code: str) -> str:
        if not re.fullmatch(pattern, code):
            raise ValueError(f'"{code[:20]}" is not written as {what}')
        return code

    return AfterValidator(check)


_Icd: TypeAlias = Annotated[
    str,
    AfterValidator(dotted),
    _written_as(rf"{ICD_CATEGORY}(?:\.[0-9A-Z]{{1,4}})?", "one code, such as R07 or R07.9"),
]
_Snomed: TypeAlias = Annotated[str, _written_as("[1-9][0-9]{5,17}", "an id of 6 to 18 digits")]
_RxNorm: TypeAlias = Annotated[str, _written_as("[1-9][0-9]{0,7}", "an RxCUI of up to 8 digits")]
_Loinc: TypeAlias = Annotated[str, _written_as("[1-9][0-9]{0,6}-[0-9]", "a code such as 2823-3")]
_Name: TypeAlias = Annotated[str, _written_as(r"[^\W_].{1,59}", "words of 2 to 60 characters")]


class Codes(Frozen):
    icd10cm: tuple[_Icd, ...] = ()
    snomed: tuple[_Snomed, ...] = ()
    rxnorm: tuple[_RxNorm, ...] = ()
    loinc: tuple[_Loinc, ...] = ()
    """Tests whose result is the fact's value."""
    flags: tuple[Literal["LL", "HH", "AA"], ...] = ()
    """Critical flags, on a laboratory result that no fact holds."""
    names: tuple[_Name, ...] = ()
    """What a chart calls a condition or a medicine, for entries whose code is not listed."""

    def pairs(self) -> Iterator[tuple[System, str]]:
        return ((system, code) for system in get_args(System) for code in getattr(self, system))

    def plus(self, more: "Codes") -> "Codes":
        return self.model_copy(update={key: getattr(self, key) + codes for key, codes in more})

    @property
    def by_system_name(self) -> dict[str, tuple[str, ...]]:
        return {name: getattr(self, system) for system, name in SYSTEM_NAMES.items()}

    def __bool__(self) -> bool:
        return any(self.pairs())
