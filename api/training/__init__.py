"""Reports of training runs, and models for use with no network."""
