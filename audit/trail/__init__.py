"""The sealed chain of entries: storing, verifying, redacting and backing it up."""
