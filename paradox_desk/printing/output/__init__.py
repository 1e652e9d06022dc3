"""Placing cards on pages, and writing those to a PDF, pictures or a printer."""
