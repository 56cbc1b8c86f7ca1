"""What one worker accepts. Each limit is a `CLINRULES_*` variable."""

from pydantic import PositiveFloat, PositiveInt

from clinrules.api.decisions.settings import FromEnvironment


class Limits(FromEnvironment):
    max_body_bytes: PositiveInt = 20_000_000
    max_body_seconds: PositiveFloat = 60
    max_batch_cases: PositiveInt = 1_000
    max_requests_per_minute: PositiveInt = 60_000
    max_open_requests: PositiveInt = 1_024
    max_queued_cases: PositiveInt = 512
    max_open_batches: PositiveInt = 32
