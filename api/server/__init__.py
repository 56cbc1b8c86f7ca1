"""Assembling and running the server. Nothing that it assembles imports it."""
