"""Reading a pack before it goes live: what changed, whom it moves, and its manual."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, echo

from clinrules.api.commands.options import (
    DatabaseUrl,
    Home,
    NoteModel,
    output_option,
    settings_from,
)
from clinrules.api.commands.output import say
from clinrules.api.commands.rules.shared import (
    ACTIVE,
    SHORTEST_VERSION,
    Folder,
    OptionalFolder,
    folder_of,
    show_faults,
)
from clinrules.api.decisions.settings import Settings
from clinrules.engine import ClinrulesError, Pack, PackError, load_pack
from clinrules.engine.pack.wording import counted, first_few

_NAMES_A_PACK = f'A folder, a built-in pack, "{ACTIVE}", or a version from "rules status".'
_RULES_SHOWN = 8


def diff(
    old: Annotated[str, Argument(metavar="A", help=_NAMES_A_PACK)],
    new: Annotated[str, Argument(metavar="B", help=_NAMES_A_PACK)],
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Say in clinical words how pack B differs from pack A."""
    from clinrules.engine.authoring.diff import differences

    settings = settings_from(home=home, database_url=database_url)
    packs = {name: _pack_named(name, settings) for name in (old, new) if name != ACTIVE}
    if ACTIVE in (old, new):
        packs[ACTIVE] = _pack_named(ACTIVE, settings, next(iter(packs.values()), None))
    found = differences(packs[old], packs[new])
    for each in found:
        say([each.headline])
        say([*each.details, f"Reason: {each.reason}"] if each.reason else each.details, "  ")
        if each.rules:
            titles = first_few(each.rules, _RULES_SHOWN, "; ")
            say([f"It bears on {counted(len(each.rules), 'rule')}: {titles}"], "  ")
        echo()
    echo(f"{counted(len(found), 'difference')}." if found else "The two packs say the same.")


def _pack_named(name: str, settings: Settings, other: Pack | None = None) -> Pack:
    """The active pack is the one that the other would replace."""
    if (folder := folder_of(Path(name))).exists():
        return load_pack(folder)
    from clinrules.api.decisions.in_force import PacksInForce
    from clinrules.api.decisions.storage import open_trail
    from clinrules.audit.trail.activation import activations

    if name == ACTIVE:
        in_force = PacksInForce(settings, open_trail(settings), serving=True)
        return in_force.assessor(in_force.slot_for(other) if other else None).pack
    if len(name) >= SHORTEST_VERSION and name.isalnum():
        trail = open_trail(settings)
        for entry in activations(trail):
            for digest in (entry.detail.pack, entry.detail.replaces):
                if digest and digest.startswith(name):
                    return trail.pack(digest)
    raise ClinrulesError(f'There is no rule pack "{name}". Name one of these: {_NAMES_A_PACK}')


def impact(
    folder: Folder,
    output: Annotated[Path | None, output_option("Also write it as an HTML page.")] = None,
    read_again: Annotated[
        bool,
        Option("--read-again", help="Read the notes of decisions that are not assessable."),
    ] = False,
    home: Home = None,
    database_url: DatabaseUrl = None,
    note_model: NoteModel = None,
) -> None:
    """Run past decisions through an edited pack, and show which would change. Records none."""
    from clinrules.api.authoring.readers import rereader
    from clinrules.api.decisions.storage import open_trail
    from clinrules.api.private_files import open_private
    from clinrules.audit.impact import impact_page, impact_text, measure_impact

    settings = settings_from(home=home, database_url=database_url, note_model=note_model)
    pack = load_pack(folder_of(folder))
    reader = rereader(pack, settings) if read_again else None
    measured = measure_impact(open_trail(settings), pack, read_again=reader)
    echo(impact_text(measured))
    if output:
        with open_private(output) as file:
            file.write(impact_page(measured))
        echo(f"Wrote {output}")


def docs(
    folder: OptionalFolder = None,
    output: Annotated[Path, output_option("The HTML page to write.")] = Path("rule-manual.html"),
) -> None:
    """Write the pack as a manual to print and sign."""
    from clinrules.audit.report.assurances import read_assurances
    from clinrules.audit.report.manual import render_manual

    folder = folder_of(folder)
    try:
        pack = load_pack(folder)
        assurances = read_assurances(pack, folder)
    except PackError as error:
        show_faults(error.faults, folder)
        raise Exit(1) from None
    output.write_text(render_manual(pack, assurances), encoding="utf-8")
    echo(f"Wrote {output}, the manual of version {pack.digest[:12]}.")
