"""What an edited pack would have made of past decisions."""

from clinrules.audit.impact.rerun import measure_impact
from clinrules.audit.impact.tally import Impact
from clinrules.audit.impact.views import impact_page, impact_text

__all__ = ["Impact", "impact_page", "impact_text", "measure_impact"]
