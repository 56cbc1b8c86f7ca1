"""What a rule author's tools work out about a pack: advice, coverage and differences."""
