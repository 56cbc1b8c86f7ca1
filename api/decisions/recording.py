"""The one way from claims to a record, whichever pack decides and whatever made the claims."""

from collections.abc import Iterable, Mapping
from importlib.metadata import version
from typing import Any

from clinrules.audit.trail.record import Record, Versions
from clinrules.engine import Claim, Engine, Remark, settle
from clinrules.engine.deciding.settling import Estimator

SOFTWARE_VERSION = version("clinrules")


def record_of(
    engine: Engine,
    claims: Iterable[Claim],
    models: Mapping[str, str],
    *,
    notes: Iterable[Remark] = (),
    estimate: Estimator | None = None,
    **about: Any,
) -> Record:
    """`notes` are concerns and warnings about the input. `about` is the record's other fields."""
    pack, ruling = engine.pack, settle(engine, claims, estimate)
    return Record(
        pack=pack.header.name,
        stated=ruling.stated,
        implied=ruling.implied,
        verdict=ruling.verdict.adding(*notes),
        versions=Versions(rules=pack.digest, models=dict(models), software=SOFTWARE_VERSION),
        **about,
    )
