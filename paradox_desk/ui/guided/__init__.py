"""Guided creation of an Agent or an Actor."""
