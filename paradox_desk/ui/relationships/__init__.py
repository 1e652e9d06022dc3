"""The diagram of relationships."""
