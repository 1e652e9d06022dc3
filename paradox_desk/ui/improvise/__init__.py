"""Rolling on a random table."""
