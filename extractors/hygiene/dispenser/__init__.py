"""Seeing a dispenser being used."""
