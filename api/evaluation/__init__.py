"""Measuring decisions: against labelled cases (`evaluation`), or a hospital's visits (`study`)."""
