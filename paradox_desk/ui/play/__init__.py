"""What the Table and the dice panel share."""
