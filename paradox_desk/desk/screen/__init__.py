"""What the Players' Screen shows, all of it read as players may read it."""
