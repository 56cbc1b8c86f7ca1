"""Prometheus metrics. Every label comes from the code or the pack, and none from a request."""

import os
from pathlib import Path

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, multiprocess
from prometheus_client import generate_latest as exposition_of

from clinrules.audit.trail.record import Record
from clinrules.engine.authoring.case_text import as_written

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60)

requests = Counter("clinrules_requests", "Answered requests.", ["method", "route", "status"])
request_seconds = Histogram(
    "clinrules_request_seconds", "Time to answer a request.", ["route"], buckets=_SECONDS
)
problems = Counter("clinrules_problems", "Errors that callers were given.", ["type"])
decisions = Counter("clinrules_decisions", "Recorded triage decisions.", ["level", "needs_review"])
outcomes = Counter("clinrules_outcomes", "Decided cases of any pack.", ["pack", "outcome"])
alerts = Counter("clinrules_alerts", "Raised alerts.", ["pack", "alert"])
queued_cases = Gauge(
    "clinrules_queued_cases",
    "Cases that wait or are being decided.",
    ["lane"],
    multiprocess_mode="livesum",
)
commit_cases = Histogram(
    "clinrules_commit_cases", "Cases that shared a commit.", ["lane"], buckets=(1, 2, 4, 8, 16, 32)
)


def count(record: Record) -> None:
    verdict = record.verdict
    outcome = as_written(verdict.outcome)
    outcomes.labels(record.pack, outcome).inc()
    for alert in verdict.alerts:
        alerts.labels(record.pack, alert.name).inc()
    if record.is_triage:
        decisions.labels(outcome, str(verdict.needs_review).lower()).inc()


def exposition() -> bytes:
    """Return the sums over all of this server's workers, whichever one is asked."""
    if not (folder := os.environ.get("PROMETHEUS_MULTIPROC_DIR")):
        return exposition_of(REGISTRY)
    _forget_dead_workers(Path(folder))
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return exposition_of(registry)


def _forget_dead_workers(folder: Path) -> None:
    """A killed worker's counts still stand, but its queue is gone."""
    for gauges in folder.glob("gauge_livesum_*.db") if os.name == "posix" else ():
        try:
            os.kill(int(gauges.stem.rpartition("_")[2]), 0)
        except ProcessLookupError:
            gauges.unlink(missing_ok=True)
