"""Paradigm's pages at the Table."""
