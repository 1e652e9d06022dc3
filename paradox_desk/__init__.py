"""Paradox Desk: characters and campaigns for Paradox and Paradigm: True Magic."""

__version__ = "0.1.0"
