"""Checking that the trail is whole, and that its decisions follow from their facts."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, echo

from clinrules.api.commands.options import DatabaseUrl, Home, command_group, settings_from
from clinrules.api.decisions.storage import local_actor, open_existing_trail, open_trail
from clinrules.audit.trail import verification
from clinrules.audit.trail.chain import read_head
from clinrules.audit.trail.replay import Replayer
from clinrules.engine import ClinrulesError

app = command_group()

Checkpoints = Annotated[
    list[Path] | None,
    Option("--checkpoint", help='A file of lines from "audit checkpoint"; repeatable.'),
]


@app.command()
def verify(
    checkpoints: Checkpoints = None, home: Home = None, database_url: DatabaseUrl = None
) -> None:
    """Check the hash chain, and that keys, accounts and the index follow from it. Write nothing."""
    from clinrules.audit.access.checking import access_faults
    from clinrules.audit.index.checking import index_fault
    from clinrules.audit.index.scrubbing import unscrubbed

    trail = open_trail(settings_from(home=home, database_url=database_url), read_only=True)
    result = verification.verify(trail, checkpoints or ())
    if not (result.entries or result.fault):
        # A mistyped folder or an unmounted volume must not pass a scheduled check.
        echo("There is nothing to verify: the audit trail is empty. Is this the right one?")
        raise Exit(1)
    if result.fault:
        echo(f"The audit trail is broken. {result.fault}")
        raise Exit(1)
    if faults := [*access_faults(trail), *filter(None, [index_fault(trail)])]:
        echo(f"The audit trail is broken, though its {result.entries} entries are as sealed.")
        echo("\n".join(faults))
        raise Exit(1)
    echo(f"The audit trail is whole: {result.entries} entries, last seal {result.last_seal}")
    if result.redacted:
        echo(f"The text of {result.redacted} entries was redacted, and the trail records it.")
    if unscrubbed(trail.database):
        echo('The files may still hold redacted text. Run "clinrules audit scrub".')
    for path in verification.unreached_at_other_addresses(trail):
        echo(
            f"It does not reach {path}, a checkpoint of a database at another address. "
            "If this is that database, it has lost entries: give that file with --checkpoint."
        )
    for loss in verification.losses(trail):
        echo(
            f"On {loss.recorded_at:%Y-%m-%d}, {loss.actor} admitted a loss of entries up to "
            f"{loss.detail.position}: {loss.detail.reason!r}"
        )


@app.command()
def checkpoint(home: Home = None, database_url: DatabaseUrl = None) -> None:
    """Print a signed line that shows how far the trail reaches, to keep on another machine."""
    trail = open_existing_trail(settings_from(home=home, database_url=database_url), read_only=True)
    echo(str(trail.chain.checked(read_head(trail.database))))


@app.command()
def admit_loss(
    reason: Annotated[str, Option(help="Kept in the trail, and shown by every verify.")],
    checkpoints: Checkpoints = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Record that the trail no longer reaches a checkpoint, as after restoring a backup."""
    trail = open_trail(settings_from(home=home, database_url=database_url))
    if not reason.strip():
        raise ClinrulesError("Give a reason.")
    if not verification.admit_loss(trail, checkpoints or (), local_actor(), reason):
        raise ClinrulesError(
            "The trail reaches every checkpoint here. Name one kept elsewhere with --checkpoint."
        )
    echo("The loss is recorded.")


@app.command()
def replay(
    ids: Annotated[list[str] | None, Argument(help="By default, every decision.")] = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Decide stored facts again under their stored rules, and name each decision that differs."""
    trail = open_trail(settings_from(home=home, database_url=database_url), read_only=True)
    replayer = Replayer(trail)
    replayed = differing = 0
    for record in map(trail.get, ids) if ids else trail.decisions():
        replayed += 1
        if differences := replayer.differences(record):
            differing += 1
            echo(f"{record.id}: {'; '.join(differences)}")
    echo(f"Replayed {replayed} decisions: {differing} differ.")
    if differing or not replayed:
        raise Exit(1)
