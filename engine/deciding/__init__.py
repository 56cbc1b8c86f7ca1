"""From claims to a traced verdict."""
