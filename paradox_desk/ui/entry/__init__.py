"""What the view of every entry has: a name, a picture, facts, notes and a card."""
