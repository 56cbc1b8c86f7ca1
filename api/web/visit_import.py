"""Importing how visits ended: showing what a table was understood to hold, and then storing it."""

import json
from dataclasses import dataclass
from pathlib import Path

from fastapi import APIRouter, Response
from starlette.datastructures import FormData, UploadFile

from clinrules.api.tables.columns import Column
from clinrules.api.tables.endings import ENDINGS
from clinrules.api.tables.hindsight import GROUP_COLUMNS, YES_OR_NO
from clinrules.api.tables.visit_import import import_visits, try_ids
from clinrules.api.tables.visit_table import TARGETS, VisitTable
from clinrules.api.web.forms import text
from clinrules.api.web.rendering import go_to, page
from clinrules.api.web.uploads import Uploads
from clinrules.api.web.visitor import Reviewing, Upload, Visitor
from clinrules.audit.access.tokens import digest
from clinrules.engine import ClinrulesError
from clinrules.extractors.tables import format_of
from clinrules.extractors.tables.workbook import sheet_names

router = APIRouter()

_UNCHOSEN = "?"
_VALUES_SHOWN = 60
_MEANINGS = {
    "outcome": {each: each.replace("-", " ").capitalize() for each in ENDINGS},
    **{target: {"yes": "Yes", "no": "No"} for target in YES_OR_NO},
}


@dataclass(frozen=True)
class _Reading:
    """Which file is read, and how. Choices of columns belong to the reading that showed them."""

    key: str
    name: str
    sheet: str = ""
    encoding: str = ""

    def field(self, column: Column, *code: str) -> str:
        """Name the control for what a column holds, or for what one of its values means."""
        about = [column.target, *code] if code else []
        return json.dumps([self._mark, column.name, *about])

    def chosen(self, form: FormData) -> list[Column]:
        prefix = json.dumps([self._mark])[:-1]
        said = [
            (json.loads(name)[1:], text(form, name)) for name in form if name.startswith(prefix)
        ]
        columns = {about[0]: Column(about[0], value) for about, value in said if not about[1:]}
        for (name, *about), value in said:
            if about and about[0] == columns[name].target and value != _UNCHOSEN:
                columns[name].codes[about[1]] = value.strip()
        return list(columns.values())

    def layout(self, table: VisitTable) -> str:
        return digest(repr((self, [each.target for each in table.columns])))

    @property
    def _mark(self) -> str:
        return digest(repr(self))[:8]


@router.get("/import")
def choose_file(visitor: Reviewing) -> Response:
    return _first_page(visitor)


@router.post("/import")
def check_or_store(visitor: Reviewing, form: Upload) -> Response:
    uploads, sent = Uploads(visitor), form.get("file")
    if text(form, "step") == "cancel":
        uploads.discard()
        return go_to(visitor.request, "/import", "Nothing was imported.")
    if isinstance(sent, UploadFile) and sent.filename:
        try:
            format_of(Path(sent.filename))
        except ClinrulesError as error:
            return _first_page(visitor, str(error))
        reading = _Reading(uploads.keep(sent.file), sent.filename)
    elif "key" in form:
        reading = _Reading(*(text(form, name) for name in ("key", "name", "sheet", "encoding")))
    else:
        return _first_page(visitor, "Choose a file.")
    with uploads.opened(reading.key, reading.name) as path:
        if not path:
            return _first_page(visitor, "That file is no longer waiting. Choose it again.")
        return _read(visitor, form, reading, path)


def _read(visitor: Visitor, form: FormData, reading: _Reading, path: Path) -> Response:
    trail, sheets, table = visitor.site.trail, [], None
    try:
        sheets = sheet_names(path) if format_of(path) == "xlsx" else []
        table = VisitTable(
            path,
            reading.chosen(form),
            encoding=reading.encoding or None,
            sheet=reading.sheet or None,
            own_groups=visitor.site.triager.assessor.pack.header.compare_by,
        )
        faults = table.faults
    except ClinrulesError as error:
        faults = [str(error).replace(str(path), reading.name)]
    # A group cannot be erased, so no column is stored before its values have been on screen.
    was_shown = table and text(form, "layout") == reading.layout(table)
    is_storing = text(form, "step") == "store" and not faults
    if table and was_shown and is_storing:
        imported = import_visits(trail, table, visitor.actor)
        Uploads(visitor).discard()
        return go_to(visitor.request, "/import", str(imported))
    return page(
        visitor,
        "import_check.html",
        422 if faults else 200,
        reading=reading,
        sheets=sheets,
        is_text=format_of(path) not in ("xlsx", "parquet"),
        table=table,
        faults=faults,
        has_changed=is_storing,
        found=table and not table.problems and try_ids(trail, table),
        targets=TARGETS,
        meanings=_MEANINGS,
        unchosen=_UNCHOSEN,
        most=_VALUES_SHOWN,
    )


def _first_page(visitor: Visitor, error: str | None = None) -> Response:
    return page(visitor, "import.html", 422 if error else 200, groups=GROUP_COLUMNS, error=error)
