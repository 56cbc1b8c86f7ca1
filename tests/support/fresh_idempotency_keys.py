"""A schemathesis hook. It would send one key with many bodies, which is rightly refused."""

import re
from uuid import uuid4

import schemathesis

from clinrules.api.rest.dependencies import IDEMPOTENCY_KEY


@schemathesis.hook
def before_call(ctx, case, kwargs):
    if re.fullmatch(IDEMPOTENCY_KEY, str((case.headers or {}).get("Idempotency-Key", "")).strip()):
        # Changing the case itself would make schemathesis forget which headers it meant to omit.
        kwargs["headers"] = {**(kwargs.get("headers") or {}), "Idempotency-Key": str(uuid4())}
