"""The SQLite file: its models, connections, format version and health."""
