"""Making things up in play: random tables, and entries from a name alone."""
