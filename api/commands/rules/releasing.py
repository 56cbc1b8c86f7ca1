"""Putting a pack in force, and taking it back."""

from typing import TYPE_CHECKING, Annotated

from typer import Option, echo

from clinrules.api.commands.options import DatabaseUrl, Home, NoteModel, settings_from
from clinrules.api.commands.output import say
from clinrules.api.commands.rules.shared import (
    ACTIVE,
    SHORTEST_VERSION,
    Folder,
    folder_of,
    not_blank,
    show_faults,
)
from clinrules.api.decisions.settings import Settings
from clinrules.engine import ClinrulesError, Pack, PackError
from clinrules.engine.pack.wording import counted

if TYPE_CHECKING:
    from clinrules.api.decisions.in_force import PacksInForce
    from clinrules.audit.trail.trail import Trail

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
    from clinrules.api.decisions.storage import local_actor
    from clinrules.audit.report.assurances import assurances_of
    from clinrules.audit.trail import activation
    from clinrules.audit.trail.addenda import Activation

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
    pack, (trail, in_force) = checked.pack, _in_force(settings)
    if pack.header.name == "hand_hygiene":
        from clinrules.api.hygiene.settings import fit_for_hygiene

        fit_for_hygiene(pack)
    slot = in_force.slot_for(pack)
    if approved and not pack.digest.startswith(approved.lower()):
        raise ClinrulesError(f"The pack was not activated: it is version {pack.digest[:12]}.")
    show_faults(checked.faults, folder)
    echo(f"Passed {counted(len(checked.proofs), 'proof')} and {counted(results.cases, 'case')}.")
    if (active := activation.active_digests(trail).get(slot)) == pack.digest:
        say([f"Already in force: {_named(pack)}"])
        return
    before = in_force.pack_at(slot)
    if before and not active:  # The only sign of what a running server was started with.
        before = activation.last_to_decide(trail, pack.header.name) or before
    replaces = before.digest if before else None
    assurances = assurances_of(pack, checked.suite.cases, checked.safety)
    detail = Activation(
        beside=slot, pack=pack.digest, replaces=replaces, reason=reason, assurances=assurances
    )
    activation.activate(trail, detail, local_actor(), before, pack)
    say([f"Now in force: {_named(pack)}", *([f"In place of: {_named(before)}"] if before else [])])
    if slot:
        echo(f"Triage is as it was. To decide by this pack, name it: --pack {slot}")
    if slot and pack.can_triage:
        echo('If it is meant as your triage scale, write "triage: yes" in its pack section.')
    echo("To undo this, run: clinrules rules rollback")


def rollback(
    reason: Annotated[str, Option(help=_REASON_HELP, callback=not_blank)] = "Rolled back",
    name: Annotated[
        str | None, Option("--pack", metavar="NAME", help="Undo this pack's latest activation.")
    ] = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Undo the latest activation. Run it again to go further back."""
    from clinrules.api.decisions.assessor import Assessor
    from clinrules.api.decisions.storage import local_actor
    from clinrules.audit.trail import activation
    from clinrules.audit.trail.addenda import Activation

    settings = settings_from(home=home, database_url=database_url)
    trail, in_force = _in_force(settings)
    standing = activation.undoable(trail)
    if name:
        slot = in_force.slot_of(name)
        standing = [each for each in standing if each.beside == slot]
    if not standing:
        raise ClinrulesError("There is no activation left to roll back.")
    undone = standing[-1]
    pack = Assessor(settings, trail.pack(undone.replaces)).pack if undone.replaces else None
    detail = Activation(
        beside=undone.beside,
        pack=undone.replaces,
        replaces=undone.pack,
        reason=reason,
        is_rollback=True,
    )
    activation.activate(trail, detail, local_actor())
    say([f"Rolled back: {_named(trail.pack(str(undone.pack)))}"])
    say([f"Now in force: {_named(pack)}" if pack else f"{undone.beside} is no longer in force."])


def status(home: Home = None, database_url: DatabaseUrl = None) -> None:
    """Show the packs in force, and who activated which pack, when and why."""
    from clinrules.audit.trail.activation import activations

    trail, in_force = _in_force(settings_from(home=home, database_url=database_url))
    history, outdated = activations(trail), in_force.outdated()
    for name, pack in in_force.by_name().items():
        slot = in_force.slot_of(name)
        say([f"Beside it, as {name}: {_named(pack)}" if slot else f"In force: {_named(pack)}"])
        if name in outdated:
            echo(f'The installed {name} differs from the one in it: see "rules diff {ACTIVE} DIR".')
            echo(f"To take it, activate your folder (or {name}) again.")
        for entry in (each for each in reversed(history) if each.detail.beside == slot):
            verb = "rolled back to" if entry.detail.is_rollback else "activated"
            who = f"{entry.recorded_at:%Y-%m-%d %H:%MZ}  {entry.actor}"
            version = (entry.detail.pack or "no pack")[:12]
            say([f"{who} {verb} {version}: {entry.detail.reason}"], "  ")
    if not history:
        echo("No pack has been activated, so each server uses those that its settings name.")


def _in_force(settings: Settings) -> "tuple[Trail, PacksInForce]":
    from clinrules.api.decisions.in_force import PacksInForce
    from clinrules.api.decisions.storage import open_trail

    trail = open_trail(settings)
    return trail, PacksInForce(settings, trail, serving=True)


def _named(pack: Pack) -> str:
    return f"{pack.header.title}, version {pack.digest[:12]}"
