"""Planning and holding a ritual."""
