"""A decision explained, as a page or in a few lines."""

from clinrules.audit.report.brief import render_brief
from clinrules.audit.report.explanation import Explanation
from clinrules.audit.report.pages import render_page, render_report

__all__ = ["Explanation", "render_brief", "render_page", "render_report"]
