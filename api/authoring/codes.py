"""Codes that are well written and yet cannot be right."""

from collections.abc import Iterator

from clinrules.engine.faults import Fault
from clinrules.engine.loading.draft import Draft
from clinrules.engine.loading.folders import base_files
from clinrules.engine.pack.site import BUILT_IN
from clinrules.extractors.notes.codes import icd

_PERMUTATION = (1, 5, 7, 6, 2, 8, 3, 0, 9, 4)


def code_faults(draft: Draft) -> Iterator[Fault]:
    """Only a site's own ICD-10-CM codes are looked up, since the list is slow to load."""
    is_site = bool(base_files(draft.pack.files))
    for codes, place in draft.code_lists:
        if place.sheet.name.startswith(BUILT_IN):
            continue
        for index, code in enumerate(codes.snomed):
            if not has_verhoeff_digit(code):
                cause, hint = (
                    f"{code} is not a SNOMED CT id",
                    "Its check digit shows a typing slip.",
                )
                yield place.at("snomed", index).fault(cause, "unknown-code", hint)
        for index, code in enumerate(codes.icd10cm if is_site else ()):
            if not icd.description(code):
                cause = f"{code} is not in the installed list of ICD-10-CM codes"
                here, hint = place.at("icd10cm", index), "Check it, unless it is new or retired."
                yield here.fault(cause, "unknown-code", hint, severity="warning")


def has_verhoeff_digit(number: str) -> bool:
    """Multiply the permuted digits in the dihedral group of order 10.

    >>> has_verhoeff_digit("2363"), has_verhoeff_digit("2633")
    (True, False)
    """
    product = 0
    for position, digit in enumerate(map(int, reversed(number))):
        for _ in range(position % 8):
            digit = _PERMUTATION[digit]
        turn = (product + digit if product < 5 else product - digit) % 5
        product = turn + 5 * ((product < 5) != (digit < 5))
    return product == 0
