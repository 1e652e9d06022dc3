"""The relationship map: what is on it, and where."""
