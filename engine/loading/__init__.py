"""From YAML files to a checked pack."""
