"""Maps with pins and covers."""
