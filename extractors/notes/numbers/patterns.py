"""Turning word lists into regular expressions."""

import re
from collections.abc import Iterable
from itertools import chain, groupby

_JOINERS = str.maketrans("", "", " _-")


def verbose(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE)


def any_of(*lists: Iterable[str]) -> str:
    """Return a pattern for the longest phrase that stands as whole words; digits may touch it.

    A space in a phrase also matches a hyphen, an underscore or nothing.

    >>> re.findall(any_of(["heart", "heart rate"]), "hearty heart-rate88 heartrate")
    ['heart-rate', 'heartrate']
    """
    return rf"(?:(?<![a-z]){_tree(sorted(set(chain(*lists))))}(?![a-z]))"


def key(phrase: str) -> str:
    """Return what all the spellings that `any_of` accepts for a phrase have in common."""
    return phrase.translate(_JOINERS)


def _tree(phrases: list[str]) -> str:
    """Share the prefixes of sorted phrases, since `re` would try each phrase in turn."""
    branches = [
        ("[ _-]{0,3}" if first == " " else re.escape(first)) + _tree([rest[1:] for rest in group])
        for first, group in groupby(filter(None, phrases), key=lambda phrase: phrase[0])
    ]
    if "" in phrases:
        branches.append("")
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"
