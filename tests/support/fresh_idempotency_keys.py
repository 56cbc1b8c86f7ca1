"""A schemathesis hook. It would send one key with many bodies, which is rightly refused."""

from uuid import uuid4

import schemathesis


@schemathesis.hook
def before_call(ctx, case, kwargs):
    # Editing a case that is meant to be invalid would make schemathesis judge it afresh.
    is_valid = case.meta is None or case.meta.generation.mode.is_positive
    if is_valid and "Idempotency-Key" in (case.headers or {}):
        case.headers["Idempotency-Key"] = str(uuid4())
