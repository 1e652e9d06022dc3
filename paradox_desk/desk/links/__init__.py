"""Edits that keep every link leading where it did."""
