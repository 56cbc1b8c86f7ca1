"""Diagnosis and drug codes that stand in a text in place of words."""
