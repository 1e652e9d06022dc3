"""The Library, and what ties sheets and scenes to it."""
