"""Making a text legible to the readers, without losing the way back to the text as sent."""
