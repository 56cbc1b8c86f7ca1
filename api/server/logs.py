"""The server's log: one JSON object a line, on standard error."""

import json
import logging
import os
import select
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any, TextIO

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonLines(logging.Formatter):
    """Names an error and where it arose, but never its message, which could quote a note."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "process": record.process,
            "request_id": request_id.get(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if error := record.exc_info and record.exc_info[1]:
            frames = traceback.extract_tb(error.__traceback__)[-12:]
            line["message"] = line["message"].partition("\n")[0]  # asyncio repeats the error below.
            line["error"] = type(error).__name__
            line["stack"] = [f"{each.filename}:{each.lineno} {each.name}" for each in frames]
        return json.dumps({key: value for key, value in line.items() if value is not None})


class Unblocking(logging.StreamHandler[TextIO]):
    """Drops lines while nothing reads the pipe, since a stalled collector must not stall triage."""

    def __init__(self, stream: TextIO | None = None) -> None:
        super().__init__(stream)
        self._dropped = 0

    def emit(self, record: logging.LogRecord) -> None:
        if os.name == "posix" and not select.select([], [self.stream], [], 0)[1]:
            self._dropped += 1
            return
        if self._dropped:
            record.fields = {**getattr(record, "fields", {}), "lines_dropped": self._dropped}
            self._dropped = 0
        super().emit(record)


def configuration(level: str) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonLines}},
        "handlers": {"stderr": {"()": Unblocking, "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"uvicorn": {"level": "INFO"}, "clinrules": {"level": level.upper()}},
    }
