"""Training the acuity model on a table of visits."""
