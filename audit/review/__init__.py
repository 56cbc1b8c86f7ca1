"""Samples, corrections, agreement and exports."""
