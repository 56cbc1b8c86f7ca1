"""Checking and testing a rule pack."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, echo

from clinrules.api.commands.options import command_group, settings_from
from clinrules.engine import ClinrulesError, Engine, load_pack
from clinrules.engine.testing import run_tests

app = command_group("Check and test a rule pack.")

Folder = Annotated[
    Path | None, Argument(metavar="DIR", help="By default CLINRULES_RULES, or the built-in pack.")
]


@app.command()
def check(folder: Folder = None) -> None:
    """Name each fault in a pack, with its file and line."""
    pack = Engine(load_pack(settings_from(rules=folder).rules)).pack
    echo(f"{pack.header.name} is sound: {len(pack.rules)} rules over {len(pack.facts)} facts.")
    echo(f"Version: {pack.digest}")


@app.command()
def test(folder: Folder = None) -> None:
    """Run the pack's YAML test cases."""
    folder = settings_from(rules=folder).rules
    results = run_tests(folder)
    if not results.cases:
        raise ClinrulesError(f"There are no test cases under {folder / 'tests'}.")
    for failure in results.failures:
        echo(str(failure))
    if results.untested_rules:
        echo(f"Not tested both firing and silent: {', '.join(results.untested_rules)}")
    echo(f"Ran {results.cases} cases: {len(results.failures)} failures.")
    if results.failures:
        raise Exit(1)
