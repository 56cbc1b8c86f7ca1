"""Compiling a pack for durable-rules, and running it."""
