"""Plays Paradigm fights by the moves of the Table, many times over."""
