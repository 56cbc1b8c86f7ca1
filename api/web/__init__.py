"""The pages that people use: signing in, the triage form, the review of decisions."""

from clinrules.api.web.app import add_pages

__all__ = ["add_pages"]
