"""Fitting blocks to a card or a sheet."""
