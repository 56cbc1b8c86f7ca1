"""Reading, checking and looking after the audit trail."""

from clinrules.api.commands.audit import (
    checking,
    exporting,
    importing,
    listing,
    maintenance,
    redaction,
)
from clinrules.api.commands.options import command_group

app = command_group()
for part in (listing, checking, exporting, importing, redaction, maintenance):
    app.add_typer(part.app)
