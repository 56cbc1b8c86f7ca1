"""Finding and counting decisions. All of it follows from the entries, and can be rebuilt."""

from clinrules.audit.index.listing import Listing
from clinrules.audit.index.lookup import Index, Page
from clinrules.audit.index.selection import Selection

__all__ = ["Index", "Listing", "Page", "Selection"]
