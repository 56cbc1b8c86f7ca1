"""From a case to a recorded decision, for any pack."""
