"""The diagram of relationships: what is on it, and where."""
