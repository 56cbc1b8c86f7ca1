"""What a pack is: its facts, conditions and rules, and their words."""
