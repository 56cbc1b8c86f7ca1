"""The examples in docstrings and in the docs."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
WITH_EXAMPLES = [
    path.relative_to(ROOT)
    for folder in ("api", "audit", "docs", "engine", "extractors")
    for pattern in ("*.py", "*.md")
    for path in sorted((ROOT / folder).rglob(pattern))
    if ">>> " in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("path", WITH_EXAMPLES, ids=str)
def test_an_example_gives_what_it_shows(path):
    if path.suffix == ".py":
        module = import_module(".".join(("clinrules", *path.with_suffix("").parts)))
        results = doctest.testmod(module)
    else:
        text = (ROOT / path).read_text(encoding="utf-8").replace("```", "")
        examples = doctest.DocTestParser().get_doctest(text, {}, str(path), str(path), 0)
        results = doctest.DocTestRunner().run(examples)
    assert results.attempted and not results.failed
