"""The games: pure values and functions, with no Qt, database, clock or files."""
