"""The packaged ICD-10-CM list. It takes 1.5 s and 190 MB to load, so it waits for a likely code."""

from importlib import import_module

_LIST = "simple_icd_10_cm"


def description(code: str) -> str | None:
    icd = import_module(_LIST)
    return str(icd.get_description(code)) if icd.is_valid_item(code) else None


def is_complete(code: str) -> bool:
    """Whether it can be billed: no other code lies under it."""
    icd = import_module(_LIST)
    return bool(icd.is_valid_item(code) and icd.is_leaf(code))
