"""The Table: running play in both games."""
