"""Try This Fight, and Playtest."""
