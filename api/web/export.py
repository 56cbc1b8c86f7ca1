"""Downloading the work list."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from clinrules.api.tables.exporting import NeedsText, export_corrections, export_decisions
from clinrules.api.web.filters import Filters, Mistyped
from clinrules.api.web.forms import text
from clinrules.api.web.visitor import Form, Reviewing
from clinrules.api.web.work_list import refused

router = APIRouter()

_FILES = {
    "csv": "decisions.csv",
    "xlsx": "decisions.xlsx",
    "jsonl": "decisions.jsonl",
    "training": "corrections.jsonl",
}


@router.post("/export")
def export(visitor: Reviewing, form: Form) -> Response:
    index, actor, zone = visitor.site.index, visitor.actor, visitor.site.triager.settings.time_zone
    kind, with_text = text(form, "format"), "text" in form

    def write(path: Path) -> None:
        filters = Filters.posted(visitor, form)
        pack, selection = filters.pack(visitor), filters.selection(visitor)
        if kind == "training":
            export_corrections(index, selection, path, actor, with_text=with_text)
        else:
            export_decisions(index, pack, selection, path, actor, with_text=with_text, zone=zone)

    if kind not in _FILES:
        return refused(visitor, Mistyped("format", "Choose a format."), form)
    try:
        return download(_FILES[kind], write)
    except Mistyped as mistake:
        return refused(visitor, mistake, form)
    except NeedsText as error:
        return refused(visitor, Mistyped("format", str(error)), form)


def download(name: str, write: Callable[[Path], None]) -> Response:
    folder = TemporaryDirectory()  # Also removes itself if the download is never sent.
    try:
        write(path := Path(folder.name) / name)
    except BaseException:
        folder.cleanup()
        raise
    return FileResponse(path, filename=name, background=BackgroundTask(folder.cleanup))
