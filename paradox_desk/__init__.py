"""Paradox Desk: characters and campaigns for Paradox and Paradigm: True Magic."""

from paradox_desk.plain_imports import keep_imports_plain

__version__ = "0.3.0"

keep_imports_plain()
