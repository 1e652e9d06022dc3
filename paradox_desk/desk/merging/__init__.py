"""The three-way merge of an entry, a sheet or a text."""
