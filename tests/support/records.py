"""Records of the greenhouse pack, which show that the trail and the report fit any pack."""

from pathlib import Path

from packs import claim, greenhouse

from clinrules.api.decisions.recording import record_of
from clinrules.audit.trail.record import now
from clinrules.engine import Engine, Evidence

PACK = greenhouse()
ENGINE = Engine(PACK)
LOG = "🌱 Zebedee says the leaves droop"
KEY = "k" * 32
FIXTURE_KEY = "a-key-that-only-the-test-fixtures-use"
FORMATS = Path(__file__).parents[1] / "audit" / "formats"


def execute(trail, script):
    with trail.database.writing() as connection:
        for statement in script.split(";"):
            connection.exec_driver_sql(statement)


def tamper(trail, script):
    """Run SQL as the database's owner could, having first taken its guards away."""
    for table in ("entries", "packs"):
        sqlite = ";".join(f"DROP TRIGGER {table}_no_{each}" for each in ("update", "delete"))
        postgresql = f"DROP TRIGGER {table}_no_change ON {table}"
        execute(trail, sqlite if trail.database.is_sqlite else postgresql)
    execute(trail, script)


def record(heat=20, **more):
    droop = Evidence(field="log", start=19, end=31, text="leaves droop")
    claims = [
        claim("heat", heat),
        claim("wilting", False),
        claim("wilting", True, "model", evidence=(droop,)),
    ]
    request = {"log": LOG, "heat": heat}
    about = {"actor": "key:gardener", "occurred_at": now(), "text_fields": ("log",)}
    return record_of(ENGINE, claims, {}, request=request, **about).model_copy(update=more)
