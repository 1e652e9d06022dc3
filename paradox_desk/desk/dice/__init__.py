"""Rolling away from the Table."""
