"""Removing patient text from the trail, and from the database's files."""

from typing import Annotated

from typer import Argument, BadParameter, Option, echo

from clinrules.api.commands.options import DatabaseUrl, Home, command_group, settings_from
from clinrules.api.decisions.storage import local_actor, open_existing_trail
from clinrules.audit.trail.encounters import EncounterId, Encounters
from clinrules.audit.trail.rows import DECISION
from clinrules.audit.trail.storage_errors import InUse
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError

app = command_group()


@app.command()
def redact(
    ids: Annotated[list[str] | None, Argument(help="Decisions' ids.")] = None,
    encounter_id: Annotated[str | None, Option(help="Every decision of this encounter.")] = None,
    patient_id: Annotated[str | None, Option(help="If the encounter id fits several.")] = None,
    older_than: Annotated[
        int | None, Option(min=0, max=100_000, metavar="DAYS", help="Every one recorded before.")
    ] = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Remove decisions' patient text for good. Their facts, levels and the chain remain."""
    from clinrules.audit.trail import redaction

    if [bool(ids), encounter_id is not None, older_than is not None].count(True) != 1:
        raise BadParameter("give one of: ids, --encounter-id, --older-than")
    if patient_id is not None and encounter_id is None:
        raise BadParameter("it needs --encounter-id", param_hint="--patient-id")
    trail = open_existing_trail(settings_from(home=home, database_url=database_url))
    if older_than is not None:
        due = redaction.past_retention(trail, older_than)
        count = redaction.redact(trail, due, local_actor(), "retention")
    else:
        if encounter_id is not None:
            ids = _decisions_of(trail, encounter_id, patient_id)
        known = dict.fromkeys(trail.get(each).id for each in ids or ())
        count = redaction.redact(trail, known, local_actor(), "request")
    echo(f"Removed the text of {count} decisions. Earlier backups and exports still hold it.")
    _clear_files(trail)


def _decisions_of(trail: Trail, encounter_id: str, patient_id: str | None) -> list[str]:
    # As it is written: format 0002 made an encounter of a placeholder too.
    sent = EncounterId.of(trail.sealer, encounter_id, patient_id)
    with trail.database.transaction() as connection:
        known = Encounters(connection, sent, trail.trusted)
        meant, possible = known.meant(), known.could_be()
    if len(meant) > 1:
        raise ClinrulesError(
            f"That id fits {len(meant)} encounters, and nothing was removed. Write it as "
            "authority|number, add --patient-id, or give the decisions' ids."
        )
    if not meant:
        raise ClinrulesError("No decision has that encounter id.")
    if others := [row["id"] for row in trail.rows_about(set(possible) - set(meant), [DECISION])]:
        echo(f"Kept, though their ids could mean the same visit: {' '.join(others)}", err=True)
    return [row["id"] for row in trail.rows_about(meant, [DECISION])]


@app.command()
def scrub(home: Home = None, database_url: DatabaseUrl = None) -> None:
    """Finish clearing redacted text from the database's files, if that was interrupted."""
    _clear_files(open_existing_trail(settings_from(home=home, database_url=database_url)))


def _clear_files(trail: Trail) -> None:
    from clinrules.audit.index import scrubbing

    try:
        scrubbing.scrub(trail)
    except InUse as error:
        raise ClinrulesError(
            f"{error} Until it ends, the files keep what it can see. A running server then "
            'clears them, or run "clinrules audit scrub".'
        ) from None
    echo("The database's files hold no redacted text.")
