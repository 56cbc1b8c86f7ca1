"""Exporting decisions, and importing how visits ended."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask
from starlette.datastructures import UploadFile

from clinrules.api.tables.exporting import export_corrections, export_decisions
from clinrules.api.tables.hindsight import GROUP_COLUMNS
from clinrules.api.tables.visit_import import VisitTable, import_visits
from clinrules.api.web.filters import Filters
from clinrules.api.web.rendering import page
from clinrules.api.web.visitor import Form, Reviewing, Upload, Visitor, text
from clinrules.audit.trail.database import StorageError
from clinrules.engine import ClinrulesError

router = APIRouter()

_FILES = {
    "csv": "decisions.csv",
    "xlsx": "decisions.xlsx",
    "jsonl": "decisions.jsonl",
    "training": "corrections.jsonl",
}


@router.post("/export")
def export(visitor: Reviewing, form: Form) -> Response:
    if (kind := text(form, "format")) not in _FILES:
        raise HTTPException(422, "Choose a format.")
    index, filters = visitor.site.index, Filters.of(visitor)
    pack, selection = filters.pack(visitor), filters.selection(visitor)
    folder = TemporaryDirectory()  # Also removes itself if the download is never sent.
    path = Path(folder.name) / _FILES[kind]
    if kind == "training":
        export_corrections(index, selection, path, visitor.actor, with_text="text" in form)
    else:
        export_decisions(index, pack, selection, path, visitor.actor, with_text="text" in form)
    return FileResponse(path, filename=path.name, background=BackgroundTask(folder.cleanup))


@router.get("/import")
def import_form(visitor: Reviewing) -> Response:
    return _import_page(visitor)


@router.post("/import")
def import_table(visitor: Reviewing, form: Upload) -> Response:
    upload = form.get("file")
    if not isinstance(upload, UploadFile) or not upload.filename:
        return _import_page(visitor, error="Choose a file.")
    with TemporaryDirectory() as folder:
        ending = re.search(r"(\.[a-z]{1,10}(\.gz)?)?$", upload.filename[-20:].lower())
        path = Path(folder) / f"table{ending[0] if ending else ''}"
        with path.open("wb") as file:
            shutil.copyfileobj(upload.file, file)
        try:
            table = VisitTable(
                path,
                text(form, "groups").split(","),
                text(form, "encoding") or None,
                visitor.site.triager.assessor.pack.header.compare_by,
            )
            imported = import_visits(visitor.site.trail, table, visitor.actor)
        except StorageError:
            raise
        except ClinrulesError as error:
            cause = str(error).replace(str(path), "The file").replace(path.name, "The file")
            return _import_page(visitor, error=f"{cause} Nothing was imported.")
    return _import_page(visitor, notice=str(imported))


def _import_page(visitor: Visitor, error: str | None = None, notice: str | None = None) -> Response:
    status = 422 if error else 200
    return page(visitor, "import.html", status, groups=GROUP_COLUMNS, error=error, notice=notice)
