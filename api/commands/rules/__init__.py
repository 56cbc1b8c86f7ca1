"""A rule author's commands. Each imports what it needs, so that the quick ones start quickly."""

from clinrules.api.commands.options import command_group
from clinrules.api.commands.rules import reading, releasing, testing, writing

app = command_group()

app.command()(writing.init)
app.command()(writing.check)
app.command()(testing.test)
app.command("try")(testing.try_note)
app.command()(testing.save_case)
app.command()(reading.diff)
app.command()(reading.impact)
app.command()(reading.docs)
app.command()(releasing.activate)
app.command()(releasing.rollback)
app.command()(releasing.status)
app.command()(writing.schema)
