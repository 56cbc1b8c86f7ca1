"""A rule author's commands. Each imports what it needs, so that the quick ones start quickly."""

from clinrules.api.commands.options import command_group
from clinrules.api.commands.rules import reading, releasing, testing, writing

app = command_group("Write, check, test, compare and activate a rule pack.")

for command in (
    writing.init,
    writing.check,
    testing.test,
    testing.save_case,
    reading.diff,
    reading.impact,
    reading.docs,
    releasing.activate,
    releasing.rollback,
    releasing.status,
    writing.schema,
):
    app.command()(command)
