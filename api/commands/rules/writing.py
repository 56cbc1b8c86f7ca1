"""Starting a site's pack, and finding its faults."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, echo

from clinrules.api.commands.options import NoteModel, settings_from
from clinrules.api.commands.output import say
from clinrules.api.commands.rules.shared import OptionalFolder, folder_of, not_blank, show_faults
from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import Engine, load_pack
from clinrules.engine.loading.folders import Part
from clinrules.engine.pack.wording import counted


def init(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    name: Annotated[
        str | None, Option(help="Your site's name, or a new pack's title.", callback=not_blank)
    ] = None,
    extends: Annotated[str, Option(help="The built-in pack to build on.")] = BUILT_IN_RULES.name,
    blank: Annotated[
        bool, Option("--blank", help="Start a pack of your own from nothing, in place of that.")
    ] = False,
) -> None:
    """Start a site's pack on top of a built-in one, or a new pack from nothing."""
    from clinrules.api.authoring.starting import start_pack, start_site

    if blank:
        pack = start_pack(folder, name or folder.resolve().name)
        echo(f"Started the pack {pack.header.name} in {folder}, as a small example to rewrite:")
        echo("  pack.yaml         its name, outcomes and steps")
        echo("  facts.yaml        what it needs to know")
        echo("  rules.yaml        its score, alerts and rules")
        echo("  tests/cases.yaml  its test cases")
    else:
        start_site(folder, name or folder.resolve().name, extends)
        echo(f"Started {folder} on top of {extends}. Each file holds an example to fill in:")
        echo("  changes.yaml      alter a threshold, a table or a rule, or disable a rule")
        echo("  additions.yaml    add findings and rules")
        echo("  tests/local.yaml  add test cases")
    echo(f"After each edit, run: clinrules rules check {folder}")


def check(
    folder: OptionalFolder = None,
    prove: Annotated[
        bool, Option("--prove", help="Also prove the safety properties, for every case.")
    ] = False,
    note_model: NoteModel = None,
) -> None:
    """Name every fault in a pack and its tests, with its place and a suggestion."""
    from clinrules.api.authoring.gate import check_folder

    folder = folder_of(folder)
    checked = check_folder(folder, settings_from(note_model=note_model))
    if prove:
        checked = checked.with_proofs()
    say(f"Proved: {proof.says}" for proof in checked.proofs if proof.holds)
    show_faults(checked.faults, folder)
    if checked.errors:
        echo(f"Found {counted(len(checked.errors), 'error')}.")
        raise Exit(1)
    if prove and not checked.proofs:
        echo("There was nothing to prove: the pack states no safety properties.")
    Engine(pack := checked.pack)  # It must compile, too.
    say([f"{pack.header.title} is sound: {len(pack.rules)} rules over {len(pack.facts)} facts."])
    echo(f"Version: {pack.digest}")


def schema(
    folder: OptionalFolder = None,
    kind: Annotated[Part, Option("--for", help="Which files it describes.")] = "rules",
    refresh: Annotated[
        bool, Option("--refresh", help="Rewrite the schemas in DIR/.schemas, and print none.")
    ] = False,
) -> None:
    """Print the JSON Schema that gives an editor completion, with the pack's own names."""
    from clinrules.api.authoring.starting import SCHEMAS, write_schemas
    from clinrules.engine.authoring.json_schema import json_schema

    folder = folder_of(folder)
    pack = load_pack(folder)
    if refresh:
        write_schemas(folder / SCHEMAS, pack)
        echo(f"Wrote {folder / SCHEMAS}")
    else:
        echo(json.dumps(json_schema(kind, pack), indent=1))
