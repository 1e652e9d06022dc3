"""Casting an FX, and how it reaches its subject."""
