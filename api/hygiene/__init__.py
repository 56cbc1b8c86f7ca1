"""The hand-hygiene audit: recording crossings, scoring them, and the unit report."""
