"""Reading and writing an entry's notes."""
