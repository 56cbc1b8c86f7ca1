"""Records of the greenhouse pack, which show that the trail and the report fit any pack."""

from packs import claim, greenhouse

from clinrules.audit.record import Record, Versions, now
from clinrules.engine import Engine, Evidence, settle

PACK = greenhouse()
ENGINE = Engine(PACK)
LOG = "🌱 Zebedee says the leaves droop"


def record(heat=20):
    droop = Evidence(field="log", start=19, end=31, text="leaves droop")
    claims = [
        claim("heat", heat),
        claim("wilting", False),
        claim("wilting", True, "model", evidence=(droop,)),
    ]
    ruling = settle(ENGINE, claims)
    return Record(
        actor="key:gardener",
        occurred_at=now(),
        request={"log": LOG, "heat": heat},
        text_fields=("log",),
        facts=ruling.facts,
        verdict=ruling.verdict,
        versions=Versions(rules=PACK.digest, models={}, software="1"),
    )
