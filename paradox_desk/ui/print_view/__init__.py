"""Choosing cards and pages, seeing them as they will print, and printing them."""
