"""What is concealed, what was, and how that follows each edit."""
