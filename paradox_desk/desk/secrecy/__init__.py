"""What looks meant for the Narrator alone, and revealing the rest to players."""
