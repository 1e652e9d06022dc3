"""The open campaign's frame: its files, its tabs and how views add commands."""
