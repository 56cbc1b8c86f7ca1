"""Text that YAML accepts, but reads as something else."""

import re
from collections.abc import Iterator

import yaml

from clinrules.engine.faults import Fault
from clinrules.engine.loading.places import Place, Sheet

_CUT_OFF = re.compile(r" #\S")
_UNPAIRED_QUOTE = re.compile("^[“‘][^”’]*$|^[^“]*”$")


def yaml_traps(sheet: Sheet) -> Iterator[Fault]:
    for path, event in sheet.values.items():
        place, end = Place(sheet, path), event.end_mark
        if getattr(event, "tag", None):
            hint = 'Write "not" for the opposite of a test. Put other text in quotes.'
            yield sheet.fault_at(event, 'YAML drops what starts with "!"', code="syntax", hint=hint)
        elif not (isinstance(event, yaml.ScalarEvent) and event.value and end):
            continue
        elif event.value.isspace():
            yield place.fault("this is blank", "missing", "Write it, or remove it.")
        elif event.style:
            continue
        elif _UNPAIRED_QUOTE.search(event.value):
            yield place.fault("a curly quote has no partner", "syntax", "Use ' or \" instead.")
        elif _CUT_OFF.match(sheet.lines[end.line], end.column):
            hint = 'Put the text in quotes. If a comment is meant, put a space after the "#".'
            cause = 'the text ends at the "#", which starts a comment'
            yield place.fault(cause, "syntax", hint, severity="warning")
