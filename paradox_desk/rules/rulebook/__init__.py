"""The rulebook's schema: every setting, with its limits and labels."""
