"""Reading a note into claims. `reader.py` puts the parts together."""
