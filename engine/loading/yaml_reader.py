"""YAML as plain lists, mappings and text, with its traps put into plain words."""

import re
from dataclasses import replace
from itertools import count

import yaml

from clinrules.engine.faults import MAX_FAULTS, Fault, PackError
from clinrules.engine.loading.places import Sheet
from clinrules.engine.pack.conditions import KeyPath

MAX_DEPTH = 30
MAX_VALUES = 50_000

_CURLY_QUOTED = re.compile("“([^“”]*)”|‘([^‘’]*)’")
_TRAPS = {
    r"^ *\t": "This line is indented with a tab. Indent with spaces.",
    "[\u00a0\u200b\ufeff]": "This line has an invisible character. Type it again.",
    "[“”‘]": "This line has curly quotes, as a word processor makes. Use ' or \" instead.",
    "^```": "Remove the ``` lines, which only mark an example.",
    r"^\s*[–—•]": "Start each item of a list with a plain hyphen and a space.",
    r"\{.*\d,\d": "Write decimals with a point, as in 37.5.",
    r"^[\s-]*\w+:[^\s:]": "Put a space after the colon.",
    r"^[\s-]*\w+: +[^\s'\"{\[].*: ": "Put text that holds a colon in quotes: 'like: this'.",
    r": +([%@`*]|\{[\w.]+\})": "Put text that starts with %, @, * or { in quotes: '%'.",
}


def trap_hint(line: str) -> str:
    """Name the usual slip that a faulty line shows, if it shows one."""
    return next((hint for trap, hint in _TRAPS.items() if re.search(trap, line[:500])), "")


def read_yaml(sheet: Sheet, faults: list[Fault]) -> object:
    """Return a file's content. Add the faults that reading can go on past, and raise any other."""
    try:
        return _Reader(sheet, faults).document()
    except yaml.YAMLError as error:
        fault = _syntax_fault(error, sheet)
    # The parser often stumbles on the line after the slip.
    above = trap_hint(sheet.lines[max(0, fault.line - 2)]).replace("This line", "The line above")
    hint = trap_hint(fault.source) or above or "Check the indentation, quotes and brackets."
    raise PackError([replace(fault, code="syntax", hint=hint)])


class _Reader:
    """Keeps every scalar as text, so the schema types it and "no" or "1_0" cannot change kind.

    It builds no object from a tag and follows no alias, so a file can neither run code nor swell.
    """

    def __init__(self, sheet: Sheet, faults: list[Fault]) -> None:
        self._events = yaml.parse(sheet.text, yaml.CBaseLoader)
        self._sheet, self._faults = sheet, faults
        self._counter = count(1)

    def document(self) -> object:
        starts = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        first = next(starts, None)
        content = self._node(first, ()) if first else None
        if second := next(starts, None):
            raise self._refusal(second, "a file holds one document", 'Remove the "---" above.')
        return content or {}

    def _node(self, event: yaml.Event, path: KeyPath) -> object:
        self._sheet.values.setdefault(path, event)
        if next(self._counter) > MAX_VALUES:
            raise self._refusal(event, f"a file has at most {MAX_VALUES:,} values", "Split it.")
        if len(path) > MAX_DEPTH:
            hint = "Give an inner part a name, as a derived fact."
            raise self._refusal(event, f"nested more than {MAX_DEPTH} deep", hint)
        if isinstance(event, yaml.ScalarEvent):
            text = event.value
            quoted = not (text.isascii() or event.style) and _CURLY_QUOTED.fullmatch(text)
            return text[1:-1] if quoted else text
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(path)
        if isinstance(event, yaml.SequenceStartEvent):
            items: list[object] = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                items.append(self._node(item, (*path, len(items))))
            return items
        hint = "Share a condition as a derived fact. Put text that starts with * in quotes."
        raise self._refusal(event, "YAML aliases are not allowed", hint)

    def _mapping(self, path: KeyPath) -> dict[str, object]:
        mapping: dict[str, object] = {}
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                hint = 'Put text that starts with "{" in quotes.'
                raise self._refusal(key, "a key must be a word", hint)
            inner = (*path, key.value)
            if key.value in mapping:
                self._skip_repeat(key, inner)
            else:
                self._sheet.keys[inner] = key
                mapping[key.value] = self._node(next(self._events), inner)
        return mapping

    def _skip_repeat(self, key: yaml.ScalarEvent, path: KeyPath) -> None:
        first = self._sheet.fault_at(self._sheet.keys[path], "")
        cause, hint = f'the key "{key.value}" appears twice', f"Join it to line {first.line}."
        self._faults.append(self._sheet.fault_at(key, cause, code="duplicate", hint=hint))
        if len(self._faults) >= MAX_FAULTS:
            raise PackError([])
        self._sheet.mended.add(repeat := (*path, -1))
        self._node(next(self._events), repeat)

    def _refusal(self, event: yaml.Event, cause: str, hint: str) -> PackError:
        return PackError([self._sheet.fault_at(event, cause, code="syntax", hint=hint)])


def _syntax_fault(error: yaml.YAMLError, sheet: Sheet) -> Fault:
    if isinstance(error, yaml.MarkedYAMLError) and (mark := error.problem_mark):
        if error.context_mark and error.context and re.search("quoted|simple key", error.context):
            mark = error.context_mark  # The parser notices these only lines later.
        cause = f"not valid YAML: {error.problem} {error.context or ''}"
        return sheet.fault(mark.line, mark.column, cause.strip())
    for line, text in enumerate(sheet.lines):
        if found := yaml.reader.Reader.NON_PRINTABLE.search(text):
            return sheet.fault(line, found.start(), "not valid YAML: a control character")
    return sheet.fault(0, 0, f"not valid YAML: {str(error).splitlines()[0]}")
