"""What `self-test` does in the window."""
