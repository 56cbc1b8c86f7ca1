"""Measuring decisions against a labelled file."""
