"""The campaign file: its records, the one way to write them, and reading by audience."""
