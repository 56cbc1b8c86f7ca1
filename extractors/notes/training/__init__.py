"""Training the note model on marked text."""
