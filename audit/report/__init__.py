"""A decision explained, as a page or in a few lines."""

from clinrules.audit.report.brief import render_brief
from clinrules.audit.report.explanation import Explanation
from clinrules.audit.report.pages import Pages

__all__ = ["Explanation", "Pages", "render_brief"]
