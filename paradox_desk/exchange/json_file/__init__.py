"""Paradox Desk's own JSON files."""
