"""Reading, checking and looking after the audit trail."""

from clinrules.api.commands.audit import checking, maintenance, reading, transfer
from clinrules.api.commands.options import command_group

app = command_group("List, verify, export, redact and back up recorded decisions.")
for part in (reading, checking, transfer, maintenance):
    app.add_typer(part.app)
