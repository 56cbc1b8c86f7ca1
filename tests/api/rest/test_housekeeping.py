import time
from datetime import timedelta

from records import PACK, record

from clinrules import Settings, Triager
from clinrules.audit.trail.record import now
from clinrules.audit.trail.verification import verify


def test_a_server_applies_the_retention_period(serving, tmp_path):
    triager = Triager(Settings(home=tmp_path, retention_days=30))
    records = [record(id=f"{days}", recorded_at=now() - timedelta(days=days)) for days in (29, 31)]
    triager.trail.append(records, PACK)
    serving(triager)
    for _ in range(300):
        if triager.trail.get("31").redacted:
            break
        time.sleep(0.1)
    assert [triager.trail.get(days).redacted for days in ("29", "31")] == [False, True]
    assert verify(triager.trail).fault is None
