"""Running the table: the rules' moves, stored with their events."""
