"""What the Table's pages share."""
