"""What is derived from entries, so that they can be listed, linked and searched."""
