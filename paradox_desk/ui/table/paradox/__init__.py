"""Paradox's pages at the Table."""
