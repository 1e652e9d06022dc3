"""Paradigm: True Magic."""
