"""Numbers that a pack declares by their labels and unit, such as a laboratory result."""
