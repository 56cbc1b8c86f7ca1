"""The terms that a decision is found by: tags such as `rule=chest-pain`, and stems of words."""

import re
import threading
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import quote, unquote

from snowballstemmer.english_stemmer import EnglishStemmer

MAX_WORD_LENGTH = 40
WORD = re.compile(r"[^\W_]+")

_stemmer, _stemming = EnglishStemmer(), threading.Lock()  # It keeps its word in itself.


@lru_cache(maxsize=4096)
def tag(facet: str, value: str) -> str:
    """Quoting leaves nothing that either database would split a term on, or read as syntax."""
    return f"{quote(facet, safe='')}={quote(value, safe='', errors='replace')}"


@lru_cache(maxsize=4096)
def untag(term: str) -> tuple[str, str]:
    facet, _, value = term.partition("=")
    return facet, unquote(value)


def stems(texts: Iterable[str]) -> list[str]:
    return sorted(
        set(map(stem, {word for text in texts for word in WORD.findall(text.casefold())}))
    )


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    with _stemming:
        return str(_stemmer.stemWord(word))


def stem(word: str) -> str:
    word = word.casefold()[:MAX_WORD_LENGTH]
    return _stem(word) if word.isalpha() else word
