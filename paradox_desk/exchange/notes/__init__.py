"""Markdown notes and the rows of spreadsheets: reading them as entries, and writing them."""
