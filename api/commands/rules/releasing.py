"""Putting a pack in force, and taking it back."""

from typing import Annotated

from typer import Option, echo

from clinrules.api.commands.options import DatabaseUrl, Home, NoteModel, settings_from
from clinrules.api.commands.rules.shared import (
    ACTIVE,
    SHORTEST_VERSION,
    Folder,
    folder_of,
    not_blank,
    say,
    show_faults,
)
from clinrules.engine import ClinrulesError, Pack, PackError
from clinrules.engine.pack.wording import counted

_FAULTS_SHOWN = 10
_REASON_HELP = "For the audit trail: why, and who approved it."


def activate(
    folder: Folder,
    reason: Annotated[str, Option(help=_REASON_HELP, callback=not_blank)],
    approved: Annotated[
        str | None,
        Option(
            metavar="VERSION", help="Refuse unless the pack is this version.", callback=not_blank
        ),
    ] = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
    note_model: NoteModel = None,
) -> None:
    """Check, prove and test a pack. If it passes, every server decides by it from now on."""
    from clinrules.api.authoring.gate import pass_gate
    from clinrules.api.decisions.storage import local_actor, open_trail, pack_in_force
    from clinrules.audit.trail import activation

    if approved and len(approved) < SHORTEST_VERSION:
        raise ClinrulesError(
            f"--approved needs {SHORTEST_VERSION} characters of a version or more."
        )
    folder = folder_of(folder)
    settings = settings_from(home=home, database_url=database_url, note_model=note_model)
    try:
        checked, results = pass_gate(folder, settings)
    except PackError as error:
        show_faults(error.faults[:_FAULTS_SHOWN], folder)
        raise ClinrulesError(
            f"The pack was not activated, for {counted(len(error.faults), 'fault')}. "
            '"rules check --prove" and "rules test" explain them. The pack in force is unchanged.'
        ) from None
    pack, trail = checked.pack, open_trail(settings)
    if approved and not pack.digest.startswith(approved.lower()):
        raise ClinrulesError(f"The pack was not activated: it is version {pack.digest[:12]}.")
    show_faults(checked.faults, folder)
    echo(f"Passed {counted(len(checked.proofs), 'proof')} and {counted(results.cases, 'case')}.")
    if activation.active_digest(trail) == pack.digest:
        say([f"Already in force: {_named(pack)}"])
        return
    before = activation.last_to_decide(trail, pack.header.name) or pack_in_force(trail, settings)
    activation.activate(trail, pack, before, local_actor(), reason)
    say([f"Now in force: {_named(pack)}", f"In place of: {_named(before)}"])
    echo("To undo this, run: clinrules rules rollback")


def rollback(
    reason: Annotated[str, Option(help=_REASON_HELP, callback=not_blank)] = "Rolled back",
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Undo the latest activation. Run it again to go further back."""
    from clinrules.api.decisions.assessor import Assessor
    from clinrules.api.decisions.storage import local_actor, open_trail, pack_in_force
    from clinrules.audit.trail import activation

    settings = settings_from(home=home, database_url=database_url)
    trail, earlier = open_trail(settings), list[str]()
    for entry in activation.activations(trail):
        earlier = earlier[:-1] if entry.detail.is_rollback else [*earlier, entry.detail.replaces]
    if not earlier:
        raise ClinrulesError("There is no activation left to roll back.")
    pack = Assessor(settings, trail.pack(earlier[-1])).pack
    current = pack_in_force(trail, settings)
    activation.activate(trail, pack, current, local_actor(), reason, is_rollback=True)
    say([f"Rolled back: {_named(current)}", f"Now in force: {_named(pack)}"])


def status(home: Home = None, database_url: DatabaseUrl = None) -> None:
    """Show the pack in force, and who activated which pack, when and why."""
    from clinrules.api.decisions.storage import open_trail, pack_in_force
    from clinrules.audit.trail.activation import activations
    from clinrules.engine.loading.folders import base_files, built_in_packs, read_files

    settings = settings_from(home=home, database_url=database_url)
    trail = open_trail(settings)
    pack, history = pack_in_force(trail, settings), activations(trail)
    say([f"In force: {_named(pack)}"])
    if not history:
        echo("No pack has been activated, so each server uses the one that its settings name.")
    installed = built_in_packs().get(name := pack.header.name)
    held = base_files(pack.files) or pack.files
    if history and installed and held != read_files(installed, "rules"):
        echo(f'The installed {name} differs from the one in it: see "rules diff {ACTIVE} DIR".')
        echo(f"To take it, activate your folder (or {name}) again.")
    for entry in reversed(history):
        verb = "rolled back to" if entry.detail.is_rollback else "activated"
        who = f"{entry.recorded_at:%Y-%m-%d %H:%MZ}  {entry.actor}"
        say([f"{who} {verb} {entry.detail.pack[:12]}: {entry.detail.reason}"], "  ")


def _named(pack: Pack) -> str:
    return f"{pack.header.title}, version {pack.digest[:12]}"
