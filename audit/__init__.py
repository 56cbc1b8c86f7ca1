"""Storing, verifying, replaying and explaining decisions, for any rule pack."""
