"""A rule author's tools, where they need files, models or the audit trail."""
