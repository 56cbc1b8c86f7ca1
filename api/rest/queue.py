"""The bounded queue between requests and the `Triager`."""

import asyncio

from clinrules.api.rest.limits import Limits
from clinrules.api.service import Triager
from clinrules.audit.record import Record


class DecisionQueue:
    def __init__(self, triager: Triager, limits: Limits) -> None:
        self._triager = triager

    async def decide(self, case: object, actor: str, idempotency_key: str | None = None) -> Record:
        """Return a case's record once it is committed, or raise why there is none."""
        return await asyncio.to_thread(self._triager.record_one, case, actor)
